import type { Resolver } from "@espalier/coref";
import type { Tree } from "@espalier/lf";
import type { Mention, Parser } from "@espalier/protoparser";
import type { NamedThing } from "@espalier/sql";
import type { SyntaxParser } from "@espalier/syntax";
import type { Sentence } from "@espalier/trees";
import type { TreeParse } from "./tree-parse.ts";
import type { Usage } from "./usage.ts";

/** A sentence from the user, with its syntax tree if the input included one. */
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
  /** The name as it was typed. A referent with no name is described by paraphrasing its form. */
  readonly text?: string;
  /** Undefined if the number is unknown, as for the answer to "who" or a noun such as "aircraft". */
  readonly plural?: boolean;
  /** The IDs of the words that mention the referent in its sentence. */
  readonly words: readonly number[];
  /** The pronoun or phrase that referred to it, if this turn inherited it from an earlier one. */
  readonly pointer?: string;
}

export interface Understood {
  /** Its `utterance` is the whole question, with its pronouns, even where only a fragment was said. */
  readonly parse: TreeParse;
  readonly resolved: string;
  readonly inherited: readonly Referent[];
  /** Names that were inserted directly into the form, and so are not among the parse's mentions. */
  readonly spliced?: readonly Pick<Mention, "text" | "constant">[];
  /** Set if the form depends on earlier turns, and so does not follow from the words alone. */
  readonly isUnresolved?: true;
  /** Set for a fragment: "completed" if it was filled in from the last question, "incomplete" if that failed. */
  readonly fragment?: "completed" | "incomplete";
}

export interface Named extends Understood {
  /** The parser that was used, extended with the database names found in the sentence. */
  readonly parser: Parser;
  /** The database rows that the sentence names. */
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
  /** The parser, extended with the database names found in the sentence. */
  readonly parser: Parser;
  readonly minConfidence: number;
  usage(): Usage;
  /** Describes a referent in English. */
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
