export type {
  Answerer,
  Choice,
  Correction,
  Dialogue,
  Lesson,
  ListedLesson,
  PastTurn,
  Reading,
  Turn,
} from "@espalier/dialogue";
export { Dialogues } from "@espalier/dialogue";
export * from "./pipeline.ts";
export * from "./source-pipeline.ts";
