// Suggests questions: some to start with, and the nearest to one that was not understood. Each is run first.
import { InputError } from "@espalier/io";
import { nodesOf, type Tree } from "@espalier/lf";
import type { Table } from "@espalier/schema";
import { isFunctionWord, isPunctuation, stem, tokenise } from "@espalier/text";
import { SURE } from "../../competing.ts";
import { doubtAbout } from "../doubts.ts";
import { NOTATION } from "../grounding.ts";
import type { Interpretation, Interpreter } from "../interpreter.ts";
import { answerForm } from "../running.ts";
import { nameOf } from "../shorthand.ts";
import { type Draft, draftsAbout } from "./drafts.ts";

const STARTER_KINDS = ["count", "trend", "ranking", "grouping", "superlative", "aggregate"] as const;
const TABLES = 4;
const TRIES = 4;
/** The total time that trial queries may take when looking for suggestions. */
const BUDGET_MS = { starters: 3000, nearest: 1000 };
/** Limits on a suggestion's query, which should answer quickly and not return too many rows. */
const LIMITS = { timeLimitMs: 1000, maxRows: 1000 };

const labelsOf = (form: Tree) => nodesOf(form).map(({ label }) => label);

/** Tries drafted questions on a source, until their queries have used up a time budget. */
class Trial {
  constructor(
    private readonly interpreter: Interpreter,
    private leftMs: number,
  ) {}

  async firstThatWorks(drafts: readonly Draft[]): Promise<string | undefined> {
    for (const draft of drafts.slice(0, TRIES)) {
      try {
        if (this.leftMs > 0 && (await this.#works(draft))) return draft.question;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    return undefined;
  }

  async #works({ question, symbols, isTelling }: Draft): Promise<boolean> {
    const interpretation = await this.interpreter.interpret(question);
    if (doubtAbout(interpretation, SURE)) return false;
    const [{ form }] = interpretation.candidates;
    if (!symbols.every((symbol) => labelsOf(form).includes(symbol))) return false;
    const start = performance.now();
    const answer = await answerForm(form, this.interpreter, LIMITS).finally(() => {
      this.leftMs -= performance.now() - start;
    });
    return answer.rows.some((row) => row.some((cell) => cell !== null)) && (isTelling?.(answer) ?? true);
  }
}

/** The tables with the most columns, foreign keys and measures. */
function mainTables(tables: readonly Table[]): Table[] {
  const weight = ({ columns, foreignKeys, measures }: Table) =>
    columns.length + 4 * (foreignKeys.length + measures.length);
  return tables.toSorted((a, b) => weight(b) - weight(a)).slice(0, TABLES);
}

/** One question of each kind that the source has an answer to. */
export async function suggestQuestions(interpreter: Interpreter): Promise<string[]> {
  const { tables } = await interpreter.source.schema();
  const drafts = mainTables(tables).map((table) => draftsAbout(table, tables));
  const trial = new Trial(interpreter, BUDGET_MS.starters);
  const questions: string[] = [];
  for (const [turn, kind] of STARTER_KINDS.entries()) {
    // So that the questions vary, each kind starts from a different table, and takes one draft from each table in turn.
    const own = drafts.flatMap((_, at) => [...drafts[(at + turn) % drafts.length][kind].entries()]);
    const inOrder = own.sort(([a], [b]) => a - b).map(([, draft]) => draft);
    const question = await trial.firstThatWorks(inOrder);
    if (question) questions.push(question);
  }
  return questions;
}

/**
 * The question without its unknown modifiers: "How many customers are there?" for "How many loyal customers are
 * there?".
 */
function withoutUnknownWords({ utterance: { text, tokens }, candidates: [best] }: Interpretation): Draft[] {
  const isContent = (word = ".") => !isFunctionWord(word.toLowerCase()) && !isPunctuation(word);
  const unknown = tokens.flatMap((token, at) => (best?.unused.includes(token.text) ? at : []));
  if (unknown.length === 0 || !unknown.every((at) => isContent(tokens[at + 1]?.text))) return [];
  const cut = (rest: string, at: number) => rest.slice(0, tokens[at].start) + rest.slice(tokens[at + 1].start);
  return [{ question: unknown.reduceRight(cut, text), symbols: [] }];
}

/**
 * An answerable question close to the one asked: the same question without its unknown words, or else the lesson or
 * draft that shares the most words and symbols with it.
 */
export async function nearestQuestion(asked: Interpretation, interpreter: Interpreter): Promise<string | undefined> {
  const { tables } = await interpreter.source.schema();
  const [best] = asked.candidates;
  const guessed = best ? labelsOf(best.form) : [];
  const featuresOf = (text: string, symbols: readonly string[]) =>
    new Set([...tokenise(text).map((token) => `"${stem(token.text)}`), ...symbols]);
  const own = featuresOf(asked.utterance.text, guessed);
  const similarityOf = ({ question, symbols }: Draft) => {
    const features = featuresOf(question, symbols);
    const shared = [...features].filter((feature) => own.has(feature)).length;
    return shared / (features.size + own.size - shared);
  };

  const isGuessed = ({ name }: Table) => guessed.some((label) => `${label}.`.startsWith(`${nameOf(name)}.`));
  const drafts = [...new Set([...tables.filter(isGuessed), ...mainTables(tables)])].flatMap((table) =>
    Object.values(draftsAbout(table, tables)).flat(),
  );
  const lessons = interpreter.lessons.flatMap(({ utterance, form, after }) =>
    after ? [] : { question: utterance, symbols: labelsOf(NOTATION.read(form)) },
  );
  const nearest = [...lessons, ...drafts]
    .map((draft) => ({ ...draft, similarity: similarityOf(draft) }))
    .sort((a, b) => b.similarity - a.similarity);
  return new Trial(interpreter, BUDGET_MS.nearest).firstThatWorks([...withoutUnknownWords(asked), ...nearest]);
}
