// Chooses the lesson that the parser is shown beside a question.
import { type Earlier, type LinkedQuestion, unexplained } from "@espalier/protoparser/pretrained";
import { dot } from "@espalier/tensor";

/** A lesson whose similarity to the question is below this is not shown to the parser. */
const LEAST_SIMILARITY = 0.55;
/**
 * Added to the similarity where both questions have a rare word that names nothing in the database. It is probably the
 * word that the lesson teaches.
 */
const SHARED_JARGON = 0.3;

/**
 * The similarity of two questions: the cosine of their embeddings or their share of common words, whichever is higher.
 * The cosine alone is too low for "largest" and "smallest", though one lesson suits both.
 */
export function similarityOf(a: LinkedQuestion, b: LinkedQuestion): number {
  const shared = a.words.filter(({ stem }) => b.words.some((word) => word.stem === stem)).length;
  return Math.max(dot(a.mean, b.mean), Math.min(1, shared / Math.max(a.words.length, b.words.length)));
}

export function nearestLesson<Lesson extends Earlier>(
  question: LinkedQuestion,
  lessons: Iterable<Lesson>,
  isCommon: (word: string) => boolean,
): Lesson | undefined {
  const loose = unexplained(question);
  const jargon = question.words.filter(({ text, stem }) => loose.has(stem) && /\p{L}/u.test(text) && !isCommon(text));
  let best: Lesson | undefined;
  let least = LEAST_SIMILARITY;
  for (const lesson of lessons) {
    const { words } = lesson.question;
    const sharesJargon = jargon.some(({ stem }) => words.some((word) => word.stem === stem));
    const similarity = similarityOf(lesson.question, question) + (sharesJargon ? SHARED_JARGON : 0);
    // A tie goes to the newer lesson.
    if (similarity >= least) [best, least] = [lesson, similarity];
  }
  return best;
}
