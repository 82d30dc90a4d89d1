import type { Referent, Understood } from "../understood.ts";

/** A whole question that a fragment may stand for. */
export interface Completion {
  readonly text: string;
  readonly prior: number;
  /** The referents of the question's pronouns, where an earlier turn has already resolved them. */
  readonly pinned?: readonly Referent[];
  readonly spliced?: Understood["spliced"];
  /** Set if the completion reuses part of the last question, and does not just refer to it with a pronoun. */
  readonly borrows?: true;
  /** How many symbols the form may lose and gain compared with the last question's. Each extra one is penalised. */
  readonly change?: { readonly lost: number; readonly gained: number };
}
