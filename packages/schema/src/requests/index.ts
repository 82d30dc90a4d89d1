export { VALUE_TYPE } from "../predicates/world.ts";
export { Definitions } from "./definitions.ts";
export { Expander } from "./expand.ts";
export { objectionTo } from "./objections.ts";
export { isRequest } from "./request.ts";
export { Rewording } from "./rewording.ts";
