// A partly built sketch (a query tree): the slot to fill next, and the actions that may fill it. An action is a
// production's number, or `PRODUCTIONS.length` plus the position of an input token to point to.
import { type Category, END, node, PRODUCTION_NUMBERS, PRODUCTIONS, type Sketch, type Target } from "./grammar.ts";
import type { Token } from "./tokens.ts";

const POINTERS = PRODUCTIONS.length;
const MAX_SPAN_WORDS = 12;
const MAX_DEPTH = 10;

/** Whether a slot holds clauses. In a list of clauses, each occurs at most once, and in the grammar's order. */
const isClause = (category: Category) => category === "clause" || category === "modifier";

interface Open {
  readonly production: number;
  readonly children: readonly Sketch[];
  readonly parent?: Open;
  readonly depth: number;
  /** The production number of the clause that this node is in. */
  readonly clause: number;
}

export class Derivation {
  private constructor(
    private readonly tokens: readonly Token[],
    private readonly open: Open | undefined,
    /** The finished sketch. It is undefined until every slot is filled. */
    readonly sketch: Sketch | undefined,
    /** The last action, or -1. */
    readonly action: number,
    /** The position of the last predicate that was pointed to, or -1. */
    private readonly predicate: number,
    /** The positions of all the tokens that were pointed to, and of the words within a span. */
    readonly pointed: readonly number[],
  ) {}

  static start(tokens: readonly Token[]): Derivation {
    return new Derivation(tokens, undefined, undefined, -1, -1, []);
  }

  get category(): Category {
    if (!this.open) return "answer";
    const { slots } = PRODUCTIONS[this.open.production];
    return slots[Math.min(this.open.children.length, slots.length - 1)];
  }

  /** The position of the token that the next choice likely relates to: a span's first word, or the last predicate. */
  get focus(): number {
    return this.category === "last word" ? this.action - POINTERS : this.predicate;
  }

  /** Embedding rows, below `SLOT_FEATURES`, for the current slot, its clause and the parent production. */
  get features(): number[] {
    const { production = END, children = [], clause = END, parent } = this.open ?? {};
    const slot = 3 * production + Math.min(children.length, 2);
    return [slot, 3 * POINTERS + clause, 4 * POINTERS + (parent?.production ?? END)];
  }

  /** Writes 1 for each action that may come next. */
  allow(allowed: Uint8Array, offset: number): void {
    const { category, open } = this;
    const last = open?.children.at(-1);
    const after = isClause(category) && open && open.children.length > 1 && last ? this.#productionOf(last) : END;
    for (const [at, { fills, slots }] of PRODUCTIONS.entries()) {
      const isTooDeep = slots.length > 0 && (open?.depth ?? 0) >= MAX_DEPTH;
      if (fills.includes(category) && at > after && !isTooDeep) allowed[offset + at] = 1;
    }
    if (open) {
      const { slots, least } = PRODUCTIONS[open.production];
      if (least !== undefined && open.children.length >= slots.length - 1 + least) allowed[offset + END] = 1;
    }
    for (const [at, token] of this.tokens.entries()) {
      if (!token.fills.includes(category)) continue;
      if (category === "last word" && (at < this.focus || at >= this.focus + MAX_SPAN_WORDS)) continue;
      if (category === "clause" && (token.production ?? END) <= after) continue;
      allowed[offset + POINTERS + at] = 1;
    }
  }

  after(action: number): Derivation {
    const target = action >= POINTERS ? this.tokens[action - POINTERS].target : undefined;
    const predicate = target?.kind === "predicate" ? action - POINTERS : this.predicate;
    const first = this.category === "last word" ? this.focus : action - POINTERS;
    const span = target ? Array.from({ length: action - POINTERS - first + 1 }, (_, at) => first + at) : [];
    const pointed = target ? [...this.pointed, ...span] : this.pointed;
    let open = this.open;
    let done: Sketch | undefined = target;
    if (!target && action !== END) {
      const clause = this.category === "show" || isClause(this.category) ? action : (open?.clause ?? END);
      open = { production: action, children: [], parent: open, depth: (open?.depth ?? 0) + 1, clause };
    }
    for (let isEnded = action === END; open; isEnded = false) {
      if (done) open = { ...open, children: [...open.children, done] };
      const { name, slots, least } = PRODUCTIONS[open.production];
      const isFull = isEnded || (least === undefined && open.children.length === slots.length);
      if (!isFull) return new Derivation(this.tokens, open, undefined, action, predicate, pointed);
      done = node(name, ...open.children);
      open = open.parent;
    }
    return new Derivation(this.tokens, undefined, done, action, predicate, pointed);
  }

  #productionOf(sketch: Sketch): number {
    if (sketch.kind === "node") return PRODUCTION_NUMBERS.get(sketch.name) ?? END;
    return this.tokens[positionOf(sketch, this.tokens)].production ?? END;
  }
}

export const SLOT_FEATURES = 5 * POINTERS;

export const positionOf = ({ kind, at }: Target, tokens: readonly Token[]) =>
  tokens.findIndex(({ target }) => target.kind === kind && target.at === at);
