import { type Answer, layoutOf, type Mention, type Resolver, replaceable } from "@espalier/coref";
import type { SyntaxParser } from "@espalier/syntax";
import { type Document, mentionHead, type Span, type WordAddress } from "@espalier/trees";
import nlp from "compromise";

/** An annotated document as one run of text, and a way back from a stretch of it to the word that heads it. */
export function rawText(document: Document) {
  const { text, spans } = layoutOf(document);
  const wordAt: WordAddress[] = [];
  spans.forEach((row, sentence) => {
    row.forEach(({ start, end }, index) => {
      const address = { sentence, word: index + 1 };
      for (let at = start; at < end; at++) wordAt[at] = address;
    });
  });
  const wordsOf = ({ start, end }: Span) => [...new Set(wordAt.slice(start, end).filter(Boolean))];
  const headOf = (span: Span) => mentionHead(document, { entity: "", type: "", words: wordsOf(span) }) ?? null;
  return { text: text.replaceAll("\n", " "), wordsOf, headOf };
}

export function ourAnswers(gold: Document, parser: SyntaxParser, resolver: Resolver) {
  const { text, wordsOf, headOf } = rawText(gold);
  const document = { text, sentences: parser.parse(text) };
  const spans = layoutOf(document).spans;
  // A name counts by its whole extent, as any system's phrase would; anything else by its head.
  const address = ({ sentence, word, first, last, kind }: Mention) => {
    const [from, to] = kind === "name" ? [first, last] : [word, word];
    return headOf({ start: spans[sentence][from - 1].start, end: spans[sentence][to - 1].end }) as WordAddress;
  };
  const { pronouns: resolutions, entities } = resolver.chains(document);
  return {
    mentions: entities.flatMap(({ id, type, mentions }) =>
      mentions.map(({ sentence, whole: [first, last] }) => {
        const words = wordsOf({ start: spans[sentence][first - 1].start, end: spans[sentence][last - 1].end });
        return { entity: `e${id}`, type, words };
      }),
    ),
    answers: resolutions.map(({ pronoun, link, antecedent }) => ({
      pronoun: address(pronoun),
      link: link && address(link),
      antecedent: antecedent && address(antecedent),
    })),
    replacements: replaceable(document, resolutions).map(({ pronoun, name }) => ({
      pronoun: address(pronoun),
      name: address(name),
    })),
  };
}

export function compromiseAnswers(gold: Document): Answer[] {
  const { text, headOf } = rawText(gold);
  const spanOf = (match: { json(options: object): { offset: { start: number; length: number } }[] }) => {
    const offset = match.json({ offset: true })[0]?.offset;
    return offset && { start: offset.start, end: offset.start + offset.length };
  };
  const answers: Answer[] = [];
  const pronouns = nlp(text).pronouns();
  for (let index = 0; index < pronouns.length; index++) {
    // compromise has this method, but its types leave it out.
    const match = pronouns.eq(index) as typeof pronouns & { refersTo(): typeof pronouns };
    const [own, target] = [spanOf(match), spanOf(match.refersTo())];
    // By its first letter, since the match may be all of "he's".
    const pronoun = own && headOf({ ...own, end: own.start + text.slice(own.start).search(/\w/) + 1 });
    const link = target ? headOf(target) : null;
    if (pronoun) answers.push({ pronoun, link, antecedent: link });
  }
  return answers;
}
