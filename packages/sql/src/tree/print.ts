// Prints a query as a person would type it, with no needless quotes or aliases.
//   select "c"."name" as "name" from "order" as "c"  ->  select c.name from "order" as c
import {
  type AliasNode,
  createQueryId,
  DefaultQueryCompiler,
  IdentifierNode,
  RawNode,
  type SelectQueryNode,
} from "kysely";
import { postgresqlKeywords } from "sql-parser-cst/lib/keywords/postgresql.keywords.js";
import { sqliteKeywords } from "sql-parser-cst/lib/keywords/sqlite.keywords.js";
import type { Dialect } from "./dialects/dialect.ts";

class Printer extends DefaultQueryCompiler {
  constructor(private readonly dialect: Dialect) {
    super();
  }

  protected override visitIdentifier(node: IdentifierNode): void {
    const word = node.name.toUpperCase();
    const isKeyword = Object.hasOwn(sqliteKeywords, word) || Object.hasOwn(postgresqlKeywords, word);
    if (!isKeyword && this.dialect.bareName.test(node.name)) this.append(node.name);
    else super.visitIdentifier(node);
  }

  protected override visitAlias(alias: AliasNode): void {
    const { node, alias: name } = alias;
    const column = RawNode.is(node) && node.sqlFragments.join("|") === "|.|" ? node.parameters[1] : undefined;
    const isSame = column && IdentifierNode.is(column) && IdentifierNode.is(name) && column.name === name.name;
    if (isSame) this.visitNode(node);
    else super.visitAlias(alias);
  }
}

export const printSql = (query: SelectQueryNode, dialect: Dialect): string =>
  new Printer(dialect).compileQuery(query, createQueryId()).sql;
