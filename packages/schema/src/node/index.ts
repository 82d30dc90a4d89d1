export { readSchema } from "./inspect.ts";
