// The jobs are JavaScript, so that Node runs their library calls with no loader to time. The compiler checks them.
import { ASKING } from "./jobs/asking.js";
import { LANGUAGE } from "./jobs/language.js";
import { PARSING } from "./jobs/parsing.js";
import { TREEBANKS } from "./jobs/treebanks.js";

export const JOBS = { ...ASKING, ...PARSING, ...LANGUAGE, ...TREEBANKS };
