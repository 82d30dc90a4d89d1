// How the terms of a request bear on each other, as far as their order tells.
import { type Clause, flatten, isImplied, type Request, type Term, termOf } from "./request.ts";

/** A term in its clause. */
export interface Use {
  readonly term: Term;
  readonly clause: Clause;
  /** Whether it chiefly means things, as opposed to a column. */
  readonly isThing: boolean;
  /** Whether it stands under a negation. */
  readonly isDenied: boolean;
  /** The table that a column is said of. */
  readonly anchor?: Term;
  /** The column that a column is said of: "cities", in "the names of the cities". */
  readonly qualifier?: Term;
  /** Whether, as a role, it means other things than the rest of the request does: "the manager of Ann". */
  readonly isApart: boolean;
}

type Bare = Pick<Use, "term" | "clause" | "isThing" | "isDenied">;

/** These stand for no table or column of their own. */
const SPECIAL = ["count", "all", "shown", "whether"];

export const totalOf = (clause: Clause) => ("measure" in clause ? clause.measure.total : undefined);

export function usesOf(request: Request, meansThings: (clause: Clause, term: Term) => boolean): Use[] {
  const clauses = request.flatMap(flatten);
  const denied = new Set(clauses.flatMap((clause) => (clause.kind === "not" ? flatten(clause) : [])));
  const uses = clauses.flatMap((clause): Bare | [] => {
    const term = termOf(clause);
    if (!term || ("measure" in clause && isImplied(term, ...SPECIAL))) return [];
    return { clause, term, isThing: meansThings(clause, term), isDenied: denied.has(clause) };
  });
  const anchors = uses.map((use, at) => (use.isThing ? undefined : anchorOf(uses, at)?.term));
  return uses.map((use, at) => {
    const { clause, term, isThing } = use;
    const owner = ownerOf(uses, at);
    const hasColumns = uses.some(
      (other, index) => anchors[index] === term && other.clause.kind === "show" && totalOf(other.clause) !== "count",
    );
    const isSingledOut = clause.kind === "show" || (clause.kind === "compare" && clause.operator === "=");
    return {
      ...use,
      anchor: anchors[at],
      qualifier: owner && !owner.isThing && !isThing ? owner.term : undefined,
      isApart: hasColumns || (isSingledOut && !totalOf(clause)),
    };
  });
}

/** What follows a list of columns: "of the singers". A total ends the list of the plain columns before it. */
function ownerOf(uses: readonly Bare[], at: number): Bare | undefined {
  const own = uses[at].clause;
  const isInList = ({ clause }: Bare) =>
    clause.kind === "about" || (clause.kind === "show" && (totalOf(own) || !totalOf(clause)));
  const next = own.kind === "show" ? uses.slice(at).find((use) => !isInList(use)) : undefined;
  return next && !next.isDenied && ["of", "each"].includes(next.clause.kind) ? next : undefined;
}

/** A condition is said of the table before it; a column, of its owner, or else of what the question is about. */
function anchorOf(uses: readonly Bare[], at: number): Bare | undefined {
  const { clause, isDenied } = uses[at];
  const things = uses.filter((use) => use.isThing && use.clause.kind !== "about" && (isDenied || !use.isDenied));
  const before = things.findLast((use) => uses.indexOf(use) < at);
  const next = uses[at + 1];
  // "Which of them", or "the comedies".
  if (isImplied(uses[at].term, "thing")) return uses.find((use) => use.clause.kind === "among") ?? next;
  // "The oldest employee".
  if (clause.kind === "order" && uses[at].term.isImplied && things.includes(next) && next.clause.kind !== "compare")
    return next;
  if (clause.kind !== "show") return before ?? things[0];
  const owner = ownerOf(uses, at);
  if (owner?.isThing) return owner;
  // "Singer names".
  if (before && before === uses[at - 1] && before.clause.kind === "of") return before;
  const first = (kind: string) => things.find((use) => use.clause.kind === kind);
  return first("each") ?? first("of") ?? things[0];
}
