import type { Document, WordAddress } from "./document.ts";
import { type EntityMention, mentionHead } from "./entities-read.ts";
import { commentPair, startsDocument } from "./sentence.ts";

const DECLARATION = "# global.Entity = eid-etype-head-other";
/** Matches the MISC items to remove before writing brackets. `Bridge` and `SplitAnte` refer to the old entity IDs. */
const ENTITY_ITEM = /^(Entity|Bridge|SplitAnte)=/;

/** A run of adjacent words of one mention. */
interface Part {
  readonly label: string;
  readonly fields: string;
  readonly words: readonly WordAddress[];
}

/** Copies a document, replacing its CorefUD `Entity=` brackets with brackets for these mentions. */
export function withEntities(document: Document, mentions: readonly EntityMention[]): Document {
  const brackets = bracketsOf(mentions.flatMap((mention) => partsOf(document, mention)));
  const sentences = document.sentences.map((sentence, index) => {
    const comments = sentence.comments.filter((comment) => commentPair(comment)[0] !== "global.Entity");
    if (index === 0) {
      if (!startsDocument(sentence)) comments.unshift(document.id ? `# newdoc id = ${document.id}` : "# newdoc");
      comments.splice(comments.findIndex((comment) => comment.includes("newdoc")) + 1, 0, DECLARATION);
    }
    return {
      ...sentence,
      comments,
      words: sentence.words.map((word) => withBrackets(word, brackets.get(keyOf({ sentence: index, word: word.id })))),
      emptyNodes: sentence.emptyNodes.map((node) => withBrackets(node, undefined)),
    };
  });
  return { ...document, sentences };
}

const keyOf = ({ sentence, word }: WordAddress) => `${sentence}:${word}`;

function partsOf(document: Document, mention: EntityMention): Part[] {
  const runs: WordAddress[][] = [];
  mention.words.forEach((address, index) => {
    const previous = mention.words[index - 1];
    if (previous?.sentence !== address.sentence || previous.word + 1 !== address.word) runs.push([]);
    runs[runs.length - 1].push(address);
  });
  const head = mention.words.indexOf(mentionHead(document, mention) as WordAddress) + 1;
  return runs.map((words, index) => ({
    label: runs.length > 1 ? `${mention.entity}[${index + 1}/${runs.length}]` : mention.entity,
    fields: `-${mention.type}-${head}`,
    words,
  }));
}

/** The `Entity=` value of each word, by `keyOf` its address. Outer mentions open first and close last. */
function bracketsOf(parts: Part[]): Map<string, string> {
  const marks = new Map<string, { closing: string; opening: string; single: string }>();
  const marksAt = (address: WordAddress) => {
    const found = marks.get(keyOf(address)) ?? { closing: "", opening: "", single: "" };
    marks.set(keyOf(address), found);
    return found;
  };
  for (const { label, fields, words } of parts.sort((a, b) => b.words.length - a.words.length)) {
    if (words.length === 1) marksAt(words[0]).single += `(${label}${fields})`;
    else {
      marksAt(words[0]).opening += `(${label}${fields}`;
      const last = marksAt(words[words.length - 1]);
      last.closing = `${label})${last.closing}`;
    }
  }
  // Never put a closing bracket straight after an opening one: a reader would take the two for one label.
  return new Map(
    Array.from(marks, ([key, { closing, opening, single }]) => [
      key,
      opening ? closing + opening + single : single + closing,
    ]),
  );
}

function withBrackets<Node extends { readonly misc: string }>(node: Node, brackets: string | undefined): Node {
  const items = node.misc.split("|").filter((item) => item !== "_" && !ENTITY_ITEM.test(item));
  if (brackets) items.unshift(`Entity=${brackets}`);
  return { ...node, misc: items.join("|") || "_" };
}
