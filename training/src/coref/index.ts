export { inParagraphs, isOpenGenre, readAll, reparsed } from "./documents.ts";
export { type Passage, readPassages } from "./passages.ts";
export { ENCODER_LAYERS } from "./train.ts";
