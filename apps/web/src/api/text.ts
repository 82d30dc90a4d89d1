import { z } from "zod";
import { Drawing, list, type Operations, Span, typed } from "./common.ts";

export const MAX_TEXT_LENGTH = 100_000;

const Mention = z
  .object({
    sentence: z.int().describe("From 0"),
    word: z.int().describe("The ID of its head word"),
    first: z.int(),
    last: z.int(),
    text: z.string(),
    kind: z.enum(["pronoun", "name", "noun", "question", "coordination"]),
  })
  .meta({ id: "Mention" });

const Candidate = z.object({
  mention: Mention,
  antecedent: Mention.nullable(),
  probability: z.number(),
  score: z.number().describe("The natural logarithm of the probability"),
  dcs: z.number().describe("What the DCS vectors added to the score"),
});

const Resolution = z.object({
  pronoun: Mention,
  dummy: z.boolean().describe('An "it" that stands for nothing'),
  link: Mention.nullable().describe("The earlier mention that was chosen"),
  antecedent: Mention.nullable().describe("The noun phrase that the chain leads back to"),
  confidence: z.number(),
  name: Mention.nullable().describe("The best name of the antecedent's entity"),
  nameConfidence: z.number().describe("The probability that the link and the name are both right"),
  entity: z.int().nullable(),
  candidates: list(Candidate),
});

const Odds = z
  .object({
    candidates: list(
      z.object({
        entity: z.int().nullable().describe("The `id` of its entity, if that is listed"),
        name: z.string(),
        mention: Mention,
        probability: z.number(),
      }),
    ),
    none: z.number().describe("The probability of none of the candidates"),
    dummy: z.boolean(),
  })
  .describe("How the mention was decided. The candidate that was chosen has the mention's own entity.");
export type Odds = z.infer<typeof Odds>;

const ChainMention = z
  .object({
    ...Mention.shape,
    ...Span.shape,
    odds: Odds.optional(),
    whole: z
      .tuple([z.int(), z.int()])
      .readonly()
      .describe("The first and last word, with appositions and relative clauses"),
  })
  .meta({ id: "ChainMention" });
export type ChainMention = z.infer<typeof ChainMention>;

const Entity = z.object({
  id: z.int().describe("The `entity` of its pronouns"),
  name: z.string(),
  type: z.enum(["person", "organisation", "place", "other"]),
  mentions: list(ChainMention),
});
export type Entity = z.infer<typeof Entity>;

export const ReadSentence = z.object({
  text: z.string(),
  drawing: Drawing,
  spans: list(Span).describe("Where each word stands in the text"),
});
export type ReadSentence = z.infer<typeof ReadSentence>;

export const Read = z.object({
  sentences: list(ReadSentence),
  pronouns: list(Resolution),
  entities: list(Entity).describe("In order of first mention"),
  unlinked: list(ChainMention).describe("The pronouns that are in no chain"),
  replaced: z.string().describe("The text with names for the pronouns that are sure enough"),
  replacements: z.int().describe("How many those are"),
  foreign: list(z.int()).describe("The indices of the sentences that are not English"),
});
export type Read = z.infer<typeof Read>;

export const TEXT = {
  text: {
    method: "POST",
    summary: "Parse a text, and find its entities",
    input: z.strictObject({ text: typed("text", MAX_TEXT_LENGTH) }),
    output: Read,
  },
} satisfies Operations;
