export { type Initialised, type InitOptions, init } from "@espalier/dialogue/node";
