// Phrases carry their clauses with them, so the clauses of a request come in the order of the question's words.

export interface Phrase {
  readonly text: string;
  readonly clauses: readonly string[];
}

/** A phrase for a table, column or value, and how a form writes it. */
export interface Word {
  readonly text: string;
  readonly constant: string;
}

/** A function is called only if its branch is chosen. */
export type Piece = Phrase | Pick<Word, "text"> | string | (() => Piece);

export interface RandomSource {
  /** Uniform in [0, 1). */
  next(): number;
}

export const NOTHING: Phrase = { text: "", clauses: [] };

/** The phrase with one clause, in place of those it had. */
export const meaning = (clause: string, { text }: Pick<Phrase, "text">): Phrase => ({ text, clauses: [clause] });

export const conjunction = ({ clauses }: Pick<Phrase, "clauses">) =>
  clauses.length === 1 ? clauses[0] : `(and ${clauses.join(" ")})`;

/** Text, the index of a piece, or a choice of sequences. */
type Part = string | number | Choice;
interface Choice {
  readonly options: Part[][];
  readonly isOptional: boolean;
}

const templates = new WeakMap<readonly string[], Part[]>();

/** Fills a template, in which `(a|b)` is either and `[a|b]` is either or, half of the time, neither. */
export function fill(random: RandomSource, strings: readonly string[], pieces: readonly Piece[]): Phrase {
  const template = templates.get(strings) ?? parse(strings);
  templates.set(strings, template);
  let text = "";
  const clauses: string[] = [];
  const put = (piece: Piece): void => {
    if (typeof piece === "function") put(piece());
    else if (typeof piece === "string") text += piece;
    else {
      text += piece.text;
      if ("clauses" in piece) clauses.push(...piece.clauses);
    }
  };
  const say = (part: Part): void => {
    if (typeof part !== "object") put(typeof part === "number" ? pieces[part] : part);
    else if (!part.isOptional || random.next() < 0.5)
      part.options[Math.floor(random.next() * part.options.length)].forEach(say);
  };
  template.forEach(say);
  return { text, clauses };
}

function parse(strings: readonly string[]): Part[] {
  const tokens = strings.flatMap((string, at) => [...(at > 0 ? [at - 1] : []), ...string.split(/([()[\]|])/)]);
  const open: Choice[] = [{ options: [[]], isOptional: false }];
  for (const token of tokens) {
    const { options } = open[open.length - 1];
    const sequence = options[options.length - 1];
    if (token === "(" || token === "[") {
      open.push({ options: [[]], isOptional: token === "[" });
      sequence.push(open[open.length - 1]);
    } else if (token === ")" || token === "]") open.pop();
    else if (token === "|") options.push([]);
    else sequence.push(token);
  }
  return open;
}
