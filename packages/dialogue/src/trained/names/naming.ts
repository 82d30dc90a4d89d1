// Looks up a sentence's words in the database, and parses the sentence with the names that were found.

import { type Entity, leaf } from "@espalier/lf";
import type { NamedThing } from "@espalier/sql";
import type { Turn } from "../../turn.ts";
import type { Domain } from "../domain.ts";
import { understand } from "../fragments/ellipsis.ts";
import type { Memory } from "../memory.ts";
import { distinctBy } from "../rivals.ts";
import { replaceNode } from "../splice.ts";
import type { TreeParse } from "../tree-parse.ts";
import type { Message, Named } from "../understood.ts";
import { settleHomonyms } from "./homonyms.ts";

export type NameProblem = Pick<Turn, "reason" | "choices" | "nearMatches">;

export async function understandWithNames(said: Message, memory: Memory, domain: Domain): Promise<Named> {
  // Keep the names of the last question too, since a fragment may be completed from it.
  const earlier = memory.lastQuestion?.things ?? [];
  const read = async (found: readonly NamedThing[]): Promise<Named> => {
    const things = distinctBy([...found, ...earlier], ({ type, value }) => `${type} ${value}`);
    const entities = domain.names.entitiesFor(things);
    const reading = async (names: readonly Entity[]): Promise<Named> => {
      const parser = names.length > 0 ? domain.parser.withEntities(names) : domain.parser;
      return { ...(await understand(said, memory, domain.context(parser))), parser, things };
    };
    return settleHomonyms(said.text, entities, reading, domain);
  };
  const found = await domain.names.find(said.text, false);
  let named = await read(found);
  // A thorough search scans whole tables, so it runs only if a word is unknown or was read as another word. Either may
  // be a name.
  if (domain.database && named.parse.unknownWords.length + named.parse.readAs.length > 0) {
    const more = await domain.names.find(said.text, true);
    if (more.length > found.length) named = await read(more);
  }
  const question = `${said.text} ${named.parse.utterance}`.toLowerCase();
  return { ...named, things: named.things.filter(({ name }) => question.includes(name.toLowerCase())) };
}

/** Reports a name that matches no thing or several in the database, since an answer would then be misleading. */
export async function checkNames({ parse, parser, things, spliced = [] }: Named, domain: Domain): Promise<NameProblem> {
  const { names } = domain;
  const [best] = parse.alternatives;
  for (const mention of best ? [...parse.mentions, ...spliced].filter(({ constant }) => constant !== null) : []) {
    const meanings = await names.meanings(mention, parser, things);
    if (meanings.length === 1) continue;
    if (meanings.length === 0) {
      return { reason: `"${mention.text}" is not in the database`, nearMatches: await names.near([mention.text]) };
    }
    const { notation } = parser;
    const choices = meanings.map(async ({ constant, description }) => {
      const form = replaceNode(best.form, ({ label }) => label === mention.constant, leaf(constant));
      const confidence = 1 / meanings.length;
      return { form: notation.print(form), confidence, reading: await domain.readingOf(form), description };
    });
    return { reason: `"${mention.text}" names several things`, choices: await Promise.all(choices) };
  }
  return nearMatchesFor(parse, domain);
}

async function nearMatchesFor({ form, unknownWords }: TreeParse, { names }: Domain): Promise<NameProblem> {
  const nearMatches = form === null ? await names.near(unknownWords.slice(0, 4)) : [];
  return nearMatches.length > 0 ? { nearMatches } : {};
}
