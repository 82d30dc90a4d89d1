// Chooses the lesson that the parser is shown beside a question.
import { type Earlier, type LinkedQuestion, unexplained } from "@espalier/protoparser/pretrained";
import { dot } from "@espalier/tensor";

/** Below this, a lesson could only mislead. */
const LEAST_LIKENESS = 0.55;
/** For a rare word that names nothing in the database, and that both questions have. The lesson is what explains it. */
const SHARED_JARGON = 0.3;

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
    const { words, mean } = lesson.question;
    const sharesJargon = jargon.some(({ stem }) => words.some((word) => word.stem === stem));
    const likeness = dot(mean, question.mean) + (sharesJargon ? SHARED_JARGON : 0);
    // Of two that are as like, the later wins.
    if (likeness >= least) [best, least] = [lesson, likeness];
  }
  return best;
}
