// Requests that no form is right for, made by rule: the kinds that writers of near misses do not think of.
import type { Parser } from "@espalier/protoparser";
import type { Random } from "@espalier/tensor";
import type { Domain } from "./domains.ts";

/** How many of each kind one parser is given. */
const COUNTS = { foreign: 14, loneName: 4, joined: 4, cutShort: 4, unknownName: 6, noise: 2 };

export function straysFor(parser: Parser, domain: Domain, others: readonly Domain[], random: Random): string[] {
  const some = <Item>(count: number, make: () => Item) => Array.from({ length: count }, make);
  const own = () => random.pick(domain.examples);
  const nonsense = () => some(3, () => random.pick([..."bdfgklmnprstvz"]) + random.pick([..."aeiou"])).join("");
  const named = domain.examples.flatMap(({ utterance }) => {
    const name = parser.names.read(utterance).findLast(({ required, text }) => required && /^\p{L}/u.test(text));
    return name ? { name: name.text, before: utterance.slice(0, name.start), after: utterance.slice(name.end) } : [];
  });
  const strangers = others.flatMap(({ entities }) => entities.map(({ phrase }) => phrase));
  const stranger = () => (random.next() < 0.5 ? nonsense() : random.pick(strangers).toLowerCase());
  // Where a form only names an intent, either half of a double request may be what a person wants.
  const pairs = named.length > 0 ? some(COUNTS.joined, () => [own(), own()]) : [];
  return [
    ...some(COUNTS.foreign, () => random.pick(random.pick(others).requests).utterance),
    ...some(COUNTS.noise, () => some(1 + random.int(3), nonsense).join(" ")),
    ...pairs.flatMap(([a, b]) => (a.form === b.form ? [] : `${a.utterance} and ${b.utterance}`)),
    ...random.sample(named, COUNTS.loneName).map(({ name }) => name),
    ...random.sample(named, COUNTS.cutShort).map(({ before }) => before),
    ...random.sample(named, COUNTS.unknownName).map(({ before, after }) => before + stranger() + after),
  ];
}
