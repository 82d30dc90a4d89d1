// Dialogue with a parser that a user trained. It loads none of the shipped parser's code.
export { checkLearned } from "../learned.ts";
export { TrainedDialogue } from "./dialogue.ts";
export { Domain } from "./domain.ts";
export type { PronounModels } from "./understood.ts";
