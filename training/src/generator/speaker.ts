// Makes the generator's random choices, and words a template: say`[the] (lowest|least) ${name}` -> "least price".
import { pluralOf } from "@espalier/sql";
import type { Random } from "@espalier/tensor";

/** Thrown where a database lacks what a kind of question needs. Another kind is then tried. */
export const DEAD_END = Symbol("dead end");

export function need<T>(value: T | undefined | false): T {
  if (value === undefined || value === false) throw DEAD_END;
  return value;
}

/** A weight, and what to make. */
export type Option<T> = readonly [number, () => T];

const INNERMOST = /\(([^()[\]]*)\)|\[([^()[\]]*)\]/g;
const TRIES = 12;

export const plural = (noun: string) =>
  noun.replace(/\p{L}+(?= (?:of|per|in) |$)/u, (head) => (/..ed$|^.{1,2}$/.test(head) ? head : pluralOf(head)));

export const listed = (items: readonly string[], word = "and") =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;

export class Speaker {
  constructor(readonly random: Random) {}

  chance = (probability: number) => this.random.next() < probability;

  pick = <T>(items: readonly T[]): T => this.random.pick(need(items.length > 0 && items));

  several = <T>(items: readonly T[], count: number): T[] =>
    this.random.sample(need(items.length >= count && items), count);

  /** The first of the names half of the time, and otherwise any. */
  usually = (names: readonly string[]) => (this.chance(0.45) ? names[0] : this.pick(names));

  /** `(a|b)` is one of its parts, and `[a|b]` may also be nothing. */
  say = (template: TemplateStringsArray, ...fillers: readonly (string | number)[]): string => {
    let text = template.reduce((before, piece, at) => `${before}{${at - 1}}${piece}`);
    for (let before = ""; before !== text; ) {
      before = text;
      text = text.replace(INNERMOST, (_, needed, optional) =>
        needed === undefined && this.chance(0.5) ? "" : this.pick((needed ?? optional).split("|")),
      );
    }
    return text
      .replace(/\{(\d+)\}/g, (_, at) => String(fillers[at]))
      .replace(/\s+/g, " ")
      .replace(/ (?=[,?]|'s\b)/g, "")
      .trim();
  };

  /** Tries options by their weights, until one comes to no dead end. */
  oneOf<T>(...options: readonly Option<T>[]): T {
    const left = options.filter(([weight]) => weight > 0);
    for (let tries = 0; tries < TRIES && left.length > 0; tries++) {
      let point = this.random.next() * left.reduce((sum, [weight]) => sum + weight, 0);
      let at = 0;
      for (; at < left.length - 1 && point >= left[at][0]; at++) point -= left[at][0];
      const [[, make]] = left.splice(at, 1);
      try {
        return make();
      } catch (error) {
        if (error !== DEAD_END) throw error;
      }
    }
    throw DEAD_END;
  }

  /** What `make` gives, by chance and if it can. */
  maybe<T>(probability: number, make: () => T): T | undefined {
    return this.oneOf<T | undefined>([probability, make], [Math.max(1e-9, 1 - probability), () => undefined]);
  }
}
