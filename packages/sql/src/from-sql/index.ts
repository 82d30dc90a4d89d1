export { expressionFromSql } from "./formula.ts";
export { headingsOf } from "./headings.ts";
export { type FromSqlOptions, queryFromSql } from "./query-from-sql.ts";
export { sqlOfRaw } from "./raw-sql.ts";
export { treesOf } from "./trees.ts";
export { unconvertedColumns } from "./unconverted.ts";
