export { Expander } from "./expand.ts";
export { isRequest } from "./request.ts";
