// What the JSON API answers. The page imports these types too, so this file holds no code.
import type { Resolution } from "@espalier/coref";
import type { Role } from "@espalier/lf";
import type { Turn } from "@espalier/pipeline";
import type { Kind, Origin, Retrieval, ShownNode, TextPiece } from "@espalier/treelets";
import type { Counts, Group, Hit as Match, Warning } from "@espalier/treelets/search";

export type { Kind, Resolution, ShownNode, Warning };

/** The `error` of every response that is not a success. */
export interface Fault {
  readonly problem: string;
  readonly remedy: string;
  readonly line?: number;
  readonly column?: number;
  /** For a request or a grouping key: its text, and the stretch that is at fault. */
  readonly source?: string;
  readonly span?: Warning["span"];
}

export type Readiness<Details> =
  | { readonly state: "absent" }
  /** `progress` runs from 0 to 1 while the sample is trained. */
  | { readonly state: "loading"; readonly progress?: number }
  | ({ readonly state: "ready" } & Details);

export interface AskDetails {
  /** Some questions that a trained parser learned from, or that the shipped one has answered. */
  readonly suggestions: readonly string[];
  /** What was left out of table files. */
  readonly notes: readonly string[];
  /** How many saved examples are still being learned. */
  readonly teaching: number;
  /** Why the last one was not. */
  readonly teachingError?: Fault;
}

export interface IndexDetails {
  readonly name: string;
  readonly kind: Kind;
  readonly trees: number;
  readonly nodes: number;
}

export interface Status {
  readonly ask: Readiness<AskDetails>;
  readonly search: Readiness<IndexDetails>;
}

export interface FormTree {
  readonly label: string;
  readonly role: Role;
  readonly children: readonly FormTree[];
}

export interface DrawnTurn extends Turn {
  readonly tree: FormTree | null;
}

export interface Asked {
  readonly dialogue: string;
  readonly turns: readonly DrawnTurn[];
}

export interface Example {
  readonly utterance: string;
  readonly form: string;
  /** For a follow-up to the shipped parser, the form of the turn before. */
  readonly after?: string;
}

export interface Corrected {
  readonly turn: DrawnTurn;
  readonly example?: Example;
}

export interface Saved {
  /** Left out where the lesson lasts only as long as the server. */
  readonly file?: string;
}

export interface Hit extends Origin, Pick<Match, "tree" | "nodes" | "edges"> {
  readonly sentId?: string;
  readonly text: string;
  readonly conllu?: string;
  readonly brackets?: string;
  readonly pieces: readonly TextPiece[];
  readonly drawing: readonly ShownNode[];
}

export interface Checked {
  readonly names: readonly string[];
  readonly warnings: readonly Warning[];
}

export interface Found extends Counts {
  readonly hits: readonly Hit[];
  readonly ms: number;
}

export interface Grouped extends Counts {
  /** `request` finds the matches of that group alone. */
  readonly groups: readonly (Group & { readonly request?: string })[];
  readonly groupCount: number;
  readonly ms: number;
}

export interface Retrieved extends Retrieval {
  readonly text: string;
  readonly drawing: readonly ShownNode[];
}

export interface Occurrences {
  readonly occurrences: number;
  readonly trees: number;
  readonly truncated: boolean;
  readonly hits: readonly Hit[];
  /** In an index of dependency trees. */
  readonly request?: string;
}

export interface ReadSentence {
  readonly text: string;
  readonly drawing: readonly ShownNode[];
  /** Where each word stands in the text. */
  readonly spans: readonly Warning["span"][];
}

export interface Read {
  readonly sentences: readonly ReadSentence[];
  readonly pronouns: readonly Resolution[];
  /** The indices of the sentences that are not English. */
  readonly foreign: readonly number[];
}
