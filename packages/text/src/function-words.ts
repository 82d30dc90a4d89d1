import { stem } from "./stem.ts";

const NEGATIONS = new Set(
  "not no never none neither nor without except excluding non nothing nobody".split(" ").map(stem),
);

const PLEASANTRIES = "please kindly thanks thank hi hello hey ok okay yes sorry um uh";

const FUNCTION_WORDS = new Set(
  `a an the this that these those some any all each every both such there here
  i me my mine we us our you your he him his she her it its they them their one ones someone something anyone anything
  what which who whom whose where when how whether whats 's
  be have do will would shall should can could may might must ca wo
  of in on at to from by for with about as into onto upon within among amongst around across along through via per
  and or if so then than also too just really actually currently exactly now ever again well
  ${PLEASANTRIES}
  show list give tell name find get display return fetch see look know want need like wish let wonder curious
  interested help enumerate identify provide say mind happen able possible information`
    .split(/\s+/)
    .map(stem),
);

/** Whether a word only holds a request together ("could you kindly tell me the"), and names nothing that is asked. */
export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(stem(word));
}

export function isNegation(word: string): boolean {
  return NEGATIONS.has(stem(word));
}

const ANAPHORS = new Set("he him his she her hers it its they them their theirs those these".split(" "));

/** Whether a folded word stands for something that was said before. */
export function isAnaphor(word: string): boolean {
  return ANAPHORS.has(word);
}

export function isPleasantry(word: string): boolean {
  return PLEASANTRIES.split(" ").includes(word);
}
