// Chooses the lesson that the parser is shown beside a question.
import { type Earlier, type LinkedQuestion, unexplained } from "@espalier/protoparser/pretrained";
import { dot } from "@espalier/tensor";

/** Below this, a lesson could only mislead. */
const LEAST_LIKENESS = 0.55;
/** For a rare word that names nothing in the database, and that both questions have. The lesson is what explains it. */
const SHARED_JARGON = 0.3;

/** Near in meaning, or in wording: "largest" and "smallest" set two questions apart in meaning, though one tree suits both. */
export function likenessOf(a: LinkedQuestion, b: LinkedQuestion): number {
  const shared = a.words.filter(({ stem }) => b.words.some((word) => word.stem === stem)).length;
  return Math.max(dot(a.mean, b.mean), Math.min(1, shared / Math.max(a.words.length, b.words.length)));
}

export function likestLesson<Lesson extends Earlier>(
  question: LinkedQuestion,
  lessons: Iterable<Lesson>,
  isCommon: (word: string) => boolean,
): Lesson | undefined {
  const loose = unexplained(question);
  const jargon = question.words.filter(({ text, stem }) => loose.has(stem) && /\p{L}/u.test(text) && !isCommon(text));
  let best: Lesson | undefined;
  let least = LEAST_LIKENESS;
  for (const lesson of lessons) {
    const { words } = lesson.question;
    const sharesJargon = jargon.some(({ stem }) => words.some((word) => word.stem === stem));
    const likeness = likenessOf(lesson.question, question) + (sharesJargon ? SHARED_JARGON : 0);
    // Of two that are as like, the later wins.
    if (likeness >= least) [best, least] = [lesson, likeness];
  }
  return best;
}
