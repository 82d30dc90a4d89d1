export { type EncodedWords, Encoder, lengthsOf, poolWords } from "./encoder.ts";
export { ENGLISH, englishEncoder } from "./english.ts";
export { encoderFromHub, type HubFiles } from "./hub.ts";
export { MATCH, matchesOf, meanOf, mismatch, RIVALRY } from "./matching.ts";
export { type EncoderIdentity, type EncoderModel, encoderFromBytes, encoderToBytes } from "./model.ts";
export { type Tokenised, Tokeniser, type TokeniserFiles } from "./tokeniser.ts";
export { type Architecture, type TokenBatch, transform } from "./transformer.ts";
