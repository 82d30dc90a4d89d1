// Puts a column's values into words, so that they can be compared with a question's by meaning.
//   past_due  ->  past due      DE, IE  ->  Germany, Ireland      M, F  ->  male, female

const SEXES: Readonly<Record<string, string>> = { M: "male", F: "female" };

let regions: Intl.DisplayNames | undefined;

function countryOf(code: string): string | undefined {
  regions ??= new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  return regions.of(code);
}

/**
 * An English wording for each of a column's values. Codes are expanded only if the whole column looks like countries or
 * sexes, since CA is also California.
 */
export function glossesOf(values: readonly string[]): string[] {
  const codes = values.map((value) => value.toUpperCase());
  if (codes.every((code) => /^[A-Z]{2}$/.test(code) && countryOf(code)))
    return codes.map((code) => countryOf(code) as string);
  const areSexes = codes.includes("M") && codes.includes("F") && codes.length <= 3;
  return values.map(
    (value, at) => (areSexes && SEXES[codes[at]]) || value.replace(/_|(?<=\p{Ll})(?=\p{Lu})/gu, " ").trim(),
  );
}

let countries: ReadonlySet<string | undefined> | undefined;

/** Whether a name, given in lower case, is the English name of a country. */
export function isCountry(name: string): boolean {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  countries ??= new Set(letters.flatMap((first) => letters.map((second) => countryOf(first + second)?.toLowerCase())));
  return countries.has(name);
}
