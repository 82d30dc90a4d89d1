// Generates questions and dialogues, with their query trees, about any database.
import { fileURLToPath } from "node:url";
import { NOTATION, spelledOut } from "@espalier/dialogue";
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import { compileQuery, formulasOf, readQuery } from "@espalier/sql";
import { Random } from "@espalier/tensor";
import { type QuestionSet, sourceOf, TODAY, type Turn } from "../questions/sets.ts";
import { writtenSet } from "../questions/written.ts";
import { followUp } from "./follow-ups.ts";
import { type Asked, formOf } from "./query.ts";
import { question } from "./questions/index.ts";
import { unanswerables } from "./strangers.ts";
import { type Entity, survey } from "./survey.ts";
import { Vocabulary } from "./vocabulary.ts";

const CHANCES = { unanswerable: 0.06, dialogue: 0.24, anotherTurn: 0.45, typo: 0.04, sentenceCase: 0.25 };
/** A small database has only so many questions. */
const TRIES_PER_TURN = 5;

const WRITTEN = fileURLToPath(new URL("../../data/databases", import.meta.url));
/** Unanswerable questions borrow from these. */
const LENDERS =
  "bike_retail dental_clinic factory_floor helpdesk hotel_group insurance_claims payroll podcast_app".split(" ");
let lent: Promise<Entity[]> | undefined;

async function lendersIn(cache: string): Promise<Entity[]> {
  const entities: Entity[] = [];
  for (const db of LENDERS) {
    const source = sourceOf(writtenSet(WRITTEN, db, "lender"), cache);
    entities.push(...(await survey(source).finally(() => source.close())));
  }
  return entities;
}

/** As it would be typed: now and then with a slip, or with a capital and a question mark. */
function typedOut(v: Vocabulary, said: string, form = ""): string {
  let text = v.say`${said}`.replace(/\ba (?=[aeio]\w)/g, "an ").replace(/\b(the|all) \1\b/g, "$1");
  const words = (text.match(/\b[a-z]{6,}\b/g) ?? []).filter(
    (word) => !form.includes('"') || !form.slice(form.indexOf('"')).toLowerCase().includes(word),
  );
  if (words.length > 0 && v.chance(CHANCES.typo)) {
    const word = v.pick(words);
    const at = 2 + v.random.int(word.length - 3);
    text = text.replace(
      word,
      word.slice(0, at) + (v.chance(0.5) ? word[at + 1] + word[at] : word[at + 1]) + word.slice(at + 2),
    );
  }
  const mark = /^(?:wh|how|is|does|can|could)/.test(text) ? "?" : "";
  if (v.chance(CHANCES.sentenceCase)) return text[0].toUpperCase() + text.slice(1) + (mark || v.say`[.]`);
  return v.chance(0.15) ? text + mark : text;
}

/** About `count` turns on the set's database, a quarter of them follow-ups. `cache` is where the database is built. */
export async function generatedSet(set: QuestionSet, count: number, seed: number, cache: string): Promise<QuestionSet> {
  lent ??= lendersIn(cache);
  const strangers = await lent;
  const source = sourceOf({ ...set, corpus: "generated" }, cache);
  const [schema, entities] = await Promise.all([source.schema(), survey(source)]).finally(() => source.close());
  const options = { today: TODAY, formulaOf: await formulasOf(schema) };
  const v = new Vocabulary(new Random(seed, ...Buffer.from(set.db)), entities);
  const unanswerable = unanswerables(v, strangers);

  /** The tree with nothing left short, unless it has no meaning here, or two. */
  const checked = (form: string, last?: Tree): Tree | undefined => {
    try {
      const tree = spelledOut(NOTATION.read(form), schema, last);
      const query = readQuery(tree);
      return query.kind !== "sql" && compileQuery(query, schema, options) ? tree : undefined;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };

  const dialogue = (): Turn[] => {
    if (v.chance(CHANCES.unanswerable)) return [{ question: typedOut(v, unanswerable()) }];
    const turns: Turn[] = [];
    let last: Tree | undefined;
    for (let asked: Asked | undefined = question(v); asked; ) {
      const form = formOf(asked.query);
      // `previous` means the turn just before, so a later turn cannot keep it.
      const isStale = form.includes("(previous") && turns.at(-1)?.form?.includes("(previous");
      last = isStale || form === turns.at(-1)?.form ? undefined : checked(form, last);
      if (!last) break;
      turns.push({ question: typedOut(v, asked.text, form), form });
      const before: Asked = asked;
      asked = v.maybe(turns.length === 1 ? CHANCES.dialogue : CHANCES.anotherTurn, () => followUp(v, before));
    }
    return turns;
  };

  const dialogues = new Map<string, Turn[]>();
  for (let tries = 0, made = 0; made < count && tries < count * TRIES_PER_TURN; tries++) {
    const turns = v.maybe(1, dialogue)?.slice(0, count - made) ?? [];
    if (turns.length === 0 || dialogues.has(turns[0].question)) continue;
    dialogues.set(turns[0].question, turns);
    made += turns.length;
  }
  return { ...set, corpus: "generated", dialogues: [...dialogues.values()] };
}
