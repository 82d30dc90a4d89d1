// Groups "I", "we" and "you" into entities by who says them. This follows fixed rules and uses no model.
import type { Word } from "@espalier/trees";
import type { Referent } from "./discourse.ts";
import type { Entity } from "./entities.ts";
import type { Parse } from "./parse.ts";
import { Voice } from "./phrases.ts";
import { participantOf } from "./speakers.ts";

export interface Participation {
  readonly parse: Parse;
  readonly word: Word;
  /** The entity, if the text names the speaker or hearer; else a key shared by all pronouns for the same people. */
  readonly referent: Entity | string;
}

/** Maps quotation numbers to speakers, looked for in the same sentence and then in its neighbours in the paragraph. */
function quotedSpeakers(parses: readonly Parse[], referents: readonly Referent[]): Map<number, Entity> {
  const speaking = new Map(
    referents
      .toReversed()
      .flatMap(({ phrase, entity }) => (phrase.voice === Voice.speaks ? [[phrase.parse, entity]] : [])),
  );
  const speakers = new Map<number, Entity>();
  for (const offset of [0, -1, 1]) {
    for (const [index, parse] of parses.entries()) {
      const other = parses[index + offset];
      const speaker = other?.paragraph === parse.paragraph && speaking.get(other);
      if (!speaker) continue;
      for (const quotation of new Set(parse.quotations)) if (!speakers.has(quotation)) speakers.set(quotation, speaker);
    }
  }
  return speakers;
}

export function participantsIn(parses: readonly Parse[], referents: readonly Referent[]): Participation[] {
  const labelled = new Map(
    referents.flatMap(({ phrase: { parse, head }, entity }) =>
      parse.label?.includes(head) ? [[parse.speaker, entity]] : [],
    ),
  );
  const quoted = quotedSpeakers(parses, referents);
  const numbers = new Map([...new Set(quoted.values())].map((entity, at) => [entity, at]));
  // When there are exactly two speakers, each one's "you" is the other's "I".
  const speakers = [...new Set(parses.flatMap(({ speaker }) => speaker ?? []))];
  const hearerOf = (speaker?: string) =>
    speakers.length === 2 ? speakers.find((each) => each !== speaker) : undefined;
  const named = (speaker = "") => labelled.get(speaker) ?? `i ${speaker}`;

  return parses.flatMap((parse) =>
    parse.words.flatMap((word) => {
      const participant = participantOf(word);
      if (!participant) return [];
      const quotation = parse.quotations[word.id];
      if (quotation > 0) {
        const speaker = quoted.get(quotation);
        const voice = speaker ? `speaker ${numbers.get(speaker)}` : `quotation ${quotation}`;
        return { parse, word, referent: (participant === "i" && speaker) || `${participant} of ${voice}` };
      }
      const person =
        participant === "i" ? (parse.speaker ?? "") : participant === "you" ? hearerOf(parse.speaker) : undefined;
      return { parse, word, referent: person === undefined ? `${participant} ${parse.speaker}` : named(person) };
    }),
  );
}
