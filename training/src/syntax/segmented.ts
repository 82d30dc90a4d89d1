/** Reads sentences that are marked up only with their boundaries. `training/README.md` gives the format. */
import type { Sentence } from "@espalier/trees";
import { type Phrase, sentenceOf } from "./nodes.ts";

const PIECES = /^([("$£]*)(.*?)('s|n't)?((?:\.\.\.|[)",;:!?%])*)$/;
/** A stop that is inside the last word, as in "U.S.", stays there. */
const LAST_STOP = /(?<![.]|\b\p{L}\.\p{L})\.(?=[")]*$)/u;

export function readSegmented(text: string): Sentence[] {
  return text
    .trim()
    .split("\n\n")
    .flatMap((document) =>
      document.split("\n").map((line, at, lines) => {
        const nodes = line.replace(LAST_STOP, "|.|").split(" ").flatMap(wordsOf);
        return sentenceOf(nodes, at === 0 ? "newdoc" : /[.!?")|]$/.test(lines[at - 1]) ? undefined : "newpar");
      }),
    );
}

function wordsOf(run: string): Phrase {
  const forms = run.split("|").flatMap((piece) => {
    const [, opening, word, clitic, closing] = PIECES.exec(piece) as RegExpExecArray;
    return [...opening, word, clitic, ...(closing.match(/\.\.\.|[!?]+|./g) ?? [])].filter(Boolean);
  });
  return forms.map((form, at) => {
    const spacing = { noSpaceBefore: at > 0, isClitic: form === "'s" || form === "n't" };
    return { form, lemma: "_", upos: "_", xpos: "_", feats: "_", deprel: "_", ...spacing };
  });
}
