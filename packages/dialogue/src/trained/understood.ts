import type { Resolver } from "@espalier/coref";
import type { Tree } from "@espalier/lf";
import type { Mention, Parser } from "@espalier/protoparser";
import type { NamedThing } from "@espalier/sql";
import type { SyntaxParser } from "@espalier/syntax";
import type { Sentence } from "@espalier/trees";
import type { TreeParse } from "./tree-parse.ts";
import type { Usage } from "./usage.ts";

/** A sentence, with its tree where the input gave one. */
export interface Message {
  readonly text: string;
  readonly sentence?: Sentence;
}

/** Something that a turn spoke of, which a later pronoun may stand for. */
export interface Referent {
  readonly role: "answer" | "topic";
  /** A constant, or a closed form that denotes things. */
  readonly form: Tree;
  readonly type: string;
  /** How a name was typed. A form is worded by its reading. */
  readonly text?: string;
  /** Unknown for the answer to "who", and for a noun like "aircraft" that need not show it. */
  readonly plural?: boolean;
  /** The IDs of the words that speak of it. */
  readonly words: readonly number[];
  /** The pronoun or phrase by which its turn took it over from an earlier one. */
  readonly pointer?: string;
}

export interface Understood {
  /** Its `utterance` is the whole question, with its pronouns, even where only a fragment was said. */
  readonly parse: TreeParse;
  readonly resolved: string;
  readonly inherited: readonly Referent[];
  /** Names that went straight into the form, and so are not among the parse's mentions. */
  readonly spliced?: readonly Pick<Mention, "text" | "constant">[];
  /** Set where the words alone do not settle the form. */
  readonly isUnresolved?: true;
  /** Set where some of the question's words were to come from the one before. */
  readonly fragment?: "completed" | "incomplete";
}

export interface Named extends Understood {
  /** The parser that knew its names. */
  readonly parser: Parser;
  /** The rows of the database that it names. */
  readonly things: readonly NamedThing[];
}

export interface StoredTurn extends Named {
  readonly said: Message;
  /** Whether its answer had several rows. */
  readonly isMany: boolean;
}

export interface PronounModels {
  syntax(): Promise<SyntaxParser>;
  resolver(): Promise<Resolver>;
}

/** What understanding a sentence needs. */
export interface TurnContext {
  /** It knows the sentence's names. */
  readonly parser: Parser;
  readonly minConfidence: number;
  usage(): Usage;
  /** A referent in English. */
  describe(referent: Pick<Referent, "text" | "form">): string;
}

export function abstain({ parse, resolved }: Understood, reason: string): Understood {
  return {
    parse: { ...parse, form: null, confidence: 0, cause: undefined, reason, alternatives: [] },
    resolved,
    inherited: [],
    isUnresolved: true,
  };
}
