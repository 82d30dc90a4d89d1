import { basename } from "node:path";
import { InputError, locating } from "@espalier/io";
import { displayName, readTable } from "@espalier/io/node";
import { plausibilityItem, type Rating, readPhrase, relationNamedBy } from "../evaluation/ratings.ts";

const ALIASES = {
  head: ["head word", "predicate"],
  dependent: ["dependent word", "argument", "filler"],
  first: ["phrase 1", "phrase1"],
  second: ["phrase 2", "phrase2"],
  rating: ["score", "plausibility", "similarity"],
};

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d\d?)?$/i;

/** Reads rows of head, dependent and plausibility rating, as in SP-10K. The file's name gives the relation. */
export function readPlausibilities(path: string): Promise<Rating[]> {
  const relation = locating({ file: displayName(path) }, () => relationNamedBy(basename(path)));
  return readRatings(path, ["head", "dependent", "rating"], ({ head, dependent }) =>
    plausibilityItem(relation, head, dependent),
  );
}

/** Reads rows of a similarity rating and two phrases, as in Tian et al.'s version of Mitchell and Lapata's data. */
export function readSimilarities(path: string): Promise<Rating[]> {
  return readRatings(path, ["rating", "first", "second"], ({ first, second }) => ({
    first: readPhrase(first),
    second: readPhrase(second),
  }));
}

async function readRatings<Column extends keyof typeof ALIASES>(
  path: string,
  required: readonly (Column | "rating")[],
  itemOf: (cells: Record<Column, string>) => Omit<Rating, "rating">,
): Promise<Rating[]> {
  const aliases = Object.fromEntries(required.flatMap((column) => ALIASES[column].map((alias) => [alias, column])));
  const ratings = (await readTable(path, { required, aliases })).map(({ file, line, cells }) => {
    const number = cells.rating.normalize("NFKC").replace(",", ".").replace("−", "-");
    if (DECIMAL.test(number)) return { ...locating({ file, line }, () => itemOf(cells)), rating: Number(number) };
    const remedy = `Give each line its ${required.join(", ")}, in this order.`;
    throw new InputError(`the rating "${cells.rating}" is not a number.`, { file, line, remedy });
  });
  if (ratings.some(({ rating }) => rating !== ratings[0].rating)) return ratings;
  const remedy = "Add more.";
  throw new InputError("a correlation needs at least two different ratings.", { file: displayName(path), remedy });
}
