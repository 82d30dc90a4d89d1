/** People's names from many countries, from Faker's lists. */
import { allLocales } from "@faker-js/faker";

/** A list for each country, so that the countries with the longest lists do not crowd out the rest. */
export function namesByCountry(part: "first_name" | "last_name"): string[][] {
  return Object.values(allLocales)
    .map(({ person }) => Object.values(person?.[part] ?? {}).flat())
    .map((names) => names.filter((name) => /^\p{Lu}\p{Ll}+$/u.test(name) && /^\p{sc=Latin}+$/u.test(name)))
    .filter((names) => names.length > 0);
}
