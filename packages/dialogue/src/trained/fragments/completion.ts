import type { Referent, Understood } from "../understood.ts";

/** A whole question that a fragment may stand for. */
export interface Completion {
  readonly text: string;
  readonly prior: number;
  /** What its pronouns stand for, where that is known already. */
  readonly pinned?: readonly Referent[];
  readonly spliced?: Understood["spliced"];
  /** Set where it has words of the last question, and not just a pronoun that refers to it. */
  readonly borrows?: true;
  /** How many symbols the form may lose and gain against the last question's. Any more, and it is another question. */
  readonly change?: { readonly lost: number; readonly gained: number };
}
