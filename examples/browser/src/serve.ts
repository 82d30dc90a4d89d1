import { serveSite } from "./site.ts";

console.log(`The question box is at ${(await serveSite("dist")).url}`);
