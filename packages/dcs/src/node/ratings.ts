import { basename } from "node:path";
import { InputError, locating } from "@espalier/io";
import { displayName, readTable } from "@espalier/io/node";
import { plausibilityItem, type Rating, readPhrase, relationNamedBy } from "../evaluation/ratings.ts";

/** Rows of a head, a dependent and a rating, as in SP-10K. The file's name gives the relation. */
export function readPlausibilities(path: string): Promise<Rating[]> {
  const relation = locating({ file: displayName(path) }, () => relationNamedBy(basename(path)));
  return readRatings(path, ["head", "dependent", "rating"], ({ head, dependent }) =>
    plausibilityItem(relation, head, dependent),
  );
}

/** Rows of a rating and two phrases, as Tian et al. converted those of Mitchell and Lapata. */
export function readSimilarities(path: string): Promise<Rating[]> {
  return readRatings(path, ["rating", "first", "second"], ({ first, second }) => ({
    first: readPhrase(first),
    second: readPhrase(second),
  }));
}

async function readRatings<Column extends string>(
  path: string,
  required: readonly (Column | "rating")[],
  itemOf: (cells: Record<Column, string>) => Omit<Rating, "rating">,
): Promise<Rating[]> {
  const rows = await readTable(path, { required });
  if (rows.length < 2) {
    throw new InputError("a correlation needs at least two ratings.", { file: displayName(path), remedy: "Add more." });
  }
  return rows.map(({ file, line, cells }) => {
    const rating = Number(cells.rating.replace(",", "."));
    if (Number.isFinite(rating)) return { ...locating({ file, line }, () => itemOf(cells)), rating };
    const remedy = `Give each line its ${required.join(", ")}, in this order.`;
    throw new InputError(`the rating "${cells.rating}" is not a number.`, { file, line, remedy });
  });
}
