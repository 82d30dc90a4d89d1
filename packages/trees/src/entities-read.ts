import { InputError } from "@espalier/io";
import type { Document, EmptyNode, Link, Sentence, Word, WordAddress } from "./document.ts";
import { featureValue } from "./sentence.ts";

/** A mention in CorefUD's sense: any set of nodes, which need not be adjacent. */
export interface EntityMention {
  readonly entity: string;
  /** The entity's type, such as `person`, or the empty string. */
  readonly type: string;
  /** The mention's words, in text order. The list is empty if the mention has only empty nodes. */
  readonly words: readonly WordAddress[];
}

interface OpenBracket {
  /** The words of the mention that this bracket is a part of. */
  readonly words: WordAddress[];
  /** How many words of the document come before the bracket. */
  readonly start: number;
  readonly line: number | undefined;
}

/** Matches one bracket of an `Entity=` value: `(e1-person`, `(e1-person)` or `e1)`. */
const BRACKET = /\(([^()]+)(\))?|([^()]+)\)/gy;
/** Matches a bracket's label: `e1`, or `e1[2/3]` for the second of a discontinuous mention's three parts. */
const LABEL = /^(.+?)(?:\[(\d+)\/(\d+)\])?$/;

/** The mentions that `Entity=` marks in a document, in the order in which they open. */
export function readEntities(document: Document, file?: string): EntityMention[] {
  const mentions: EntityMention[] = [];
  const words: WordAddress[] = [];
  const open = new Map<string, OpenBracket[]>();
  const awaited = new Map<string, OpenBracket[]>();
  const refuse = (problem: string, line: number | undefined, remedy: string) =>
    new InputError(problem, { file, line, remedy });

  function openBracket(label: string, type: string, start: number, line: number | undefined): void {
    const [, entity, part = "1", parts = "1"] = LABEL.exec(label) ?? [];
    if (!entity) throw refuse("this bracket names no entity.", line, "Write it as (e1-person.");
    const mentionWords = part === "1" ? [] : awaited.get(label)?.pop()?.words;
    if (!mentionWords) throw refuse(`${label} has no part before it.`, line, "Number the parts from 1, in order.");
    if (part === "1") mentions.push({ entity, type, words: mentionWords });
    const bracket = { words: mentionWords, start, line };
    push(open, label, bracket);
    if (Number(part) < Number(parts)) push(awaited, `${entity}[${Number(part) + 1}/${parts}]`, bracket);
  }

  function closeBracket(label: string, line: number | undefined): void {
    const bracket = open.get(label)?.pop();
    if (!bracket) throw refuse(`${label}) closes no mention.`, line, `Open it with Entity=(${label}, or remove it.`);
    for (let at = bracket.start; at < words.length; at++) bracket.words.push(words[at]);
  }

  document.sentences.forEach((sentence, index) => {
    for (const { node, line } of nodesWithLines(sentence)) {
      const start = words.length;
      if ("id" in node) words.push({ sentence: index, word: node.id });
      const value = featureValue(node.misc, "Entity") ?? "";
      let length = 0;
      for (const [text, opening, closesAtOnce, closing] of value.matchAll(BRACKET)) {
        const [label, type = ""] = opening?.split("-") ?? [closing];
        if (opening) openBracket(label, type, start, line);
        if (closing || closesAtOnce) closeBracket(label, line);
        length += text.length;
      }
      if (length < value.length) {
        throw refuse(`Entity=${value} is not a run of brackets.`, line, "Write each as (e1-type, (e1-type) or e1).");
      }
    }
  });

  for (const [label, [bracket]] of open) {
    const remedy = `Close it with Entity=${label}) on its last word.`;
    if (bracket) throw refuse(`the mention (${label} is still open at the end of its document.`, bracket.line, remedy);
  }
  for (const [label, [bracket]] of awaited) {
    if (bracket) throw refuse(`the part ${label} of this mention never comes.`, bracket.line, "Add it, or renumber.");
  }
  return mentions;
}

function push<Item>(stacks: Map<string, Item[]>, key: string, item: Item): void {
  const stack = stacks.get(key);
  if (stack) stack.push(item);
  else stacks.set(key, [item]);
}

function nodesWithLines({ words, emptyNodes, multiwordTokens, comments, line: firstLine }: Sentence) {
  const position = (node: Word | EmptyNode) => ("id" in node ? node.id : node.after + 0.5);
  const nodes = [...words, ...emptyNodes].sort((a, b) => position(a) - position(b));
  let tokenLines = 0;
  return nodes.map((node, index) => {
    if (multiwordTokens[tokenLines]?.first === position(node)) tokenLines++;
    return { node, line: firstLine === undefined ? undefined : firstLine + comments.length + tokenLines + index };
  });
}

/** A mention's head: its word nearest the root, or the leftmost on a tie. Punctuation is a last resort. */
export function mentionHead({ sentences }: Document, mention: EntityMention): WordAddress | undefined {
  let best: WordAddress | undefined;
  let leastDepth = Number.POSITIVE_INFINITY;
  for (const address of mention.words) {
    const { words } = sentences[address.sentence];
    let depth = words[address.word - 1].upos === "PUNCT" ? Number.MAX_SAFE_INTEGER / 2 : 0;
    for (let id = address.word; id !== 0; id = words[id - 1].head) depth++;
    if (depth < leastDepth) [best, leastDepth] = [address, depth];
  }
  return best;
}

/** Links the head of each mention to that of its entity's previous mention. */
export function entityLinks(document: Document, mentions: readonly EntityMention[]): Link[] {
  const latest = new Map<string, WordAddress>();
  const links: Link[] = [];
  for (const mention of mentions) {
    const anaphor = mentionHead(document, mention);
    if (!anaphor) continue;
    const antecedent = latest.get(mention.entity);
    if (antecedent && antecedent !== anaphor) links.push({ anaphor, antecedent });
    latest.set(mention.entity, anaphor);
  }
  return links;
}
