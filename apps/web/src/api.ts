// The types of the JSON API's responses. The page imports them too, so this file holds no code.
export type { Resolution } from "@espalier/coref";
export type { Kind, ShownNode } from "@espalier/treelets";
export type { Warning } from "@espalier/treelets/search";
export type * from "./api/ask.ts";
export type { Fault } from "./api/common.ts";
export type * from "./api/search.ts";
export type * from "./api/sources.ts";
export type * from "./api/status.ts";
export type * from "./api/study.ts";
export type * from "./api/text.ts";
