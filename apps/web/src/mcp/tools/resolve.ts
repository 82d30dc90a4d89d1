import { z } from "zod";
import { typed } from "../../api/common.ts";
import type { Entity } from "../../api.ts";
import type { Workers } from "../../server/workers.ts";
import { omission } from "../bounds.ts";
import { defineTool } from "../tool.ts";

/** The most characters of input. The result repeats the text, and must also have room for its entities. */
const MAX_TEXT_LENGTH = 10_000;

function briefOf({ id, name, type, mentions }: Entity) {
  return {
    name,
    type,
    mentions: mentions.map(({ text, start, end, odds }) => {
      const chosen = odds?.candidates.find(({ entity }) => entity === id);
      return { text, start, end, confidence: chosen && Number(chosen.probability.toFixed(2)) };
    }),
  };
}

export const resolveTool = (workers: Workers<"text">, dcs?: string) =>
  defineTool({
    description:
      "Find who or what the pronouns of an English text refer to. It gives each entity with its mentions, the " +
      "confidence of each link, and the text with names in place of the pronouns that are sure. Offsets are in UTF-16 units.",
    input: z.strictObject({ text: typed("text", MAX_TEXT_LENGTH) }),
    async run({ text }, signal) {
      const { replaced, entities, foreign } = await workers.tasks({ signal }).read(text, { dcs });
      const note = `${foreign.length} of its sentences do not look like English, and have no links.`;
      return {
        items: entities.length,
        withItems: (count) => ({
          replaced,
          entities: entities.slice(0, count).map(briefOf),
          ...omission(count, entities.length, "entities", "Send a shorter text."),
          ...(foreign.length > 0 && { notes: [note] }),
        }),
      };
    },
  });
