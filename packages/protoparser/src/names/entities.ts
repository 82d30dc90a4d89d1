import { InputError } from "@espalier/io";
import type { Entity, Notation } from "@espalier/lf";
import { partsOf } from "./constant-types.ts";
import type { Entry } from "./lexicon.ts";
import { phraseOf } from "./phrases.ts";

/** The label of an entity's constant. A name that the notation could not read as it stands is quoted. */
export function labelOf({ constant }: Entity, notation: Notation): string {
  const { name, type } = notation.symbol(constant);
  if (type === undefined) return notation.constant(constant);
  return /^["']/.test(constant) ? constant : `${notation.constant(name)}:${type}`;
}

export function checkEntity(entity: Entity): void {
  const { file, line, phrase, constant } = entity;
  if (phraseOf(phrase) && constant.trim()) return;
  const remedy = "Give it the words that people type, and the constant that forms use.";
  throw new InputError(`the name "${phrase}" has no ${constant.trim() ? "words" : "constant"}.`, {
    file,
    line,
    remedy,
  });
}

/** An entity's lexicon entries, one for each type. The type in its label is used, or else those that `guess` gives. */
export function entriesOf(
  entity: Entity,
  notation: Notation,
  guess: (constant: string, listed: string | undefined) => readonly string[],
): Entry[] {
  const constant = labelOf(entity, notation);
  const { type } = partsOf(constant, notation);
  const phrase = phraseOf(entity.phrase);
  return (type ? [type] : guess(constant, entity.type)).map((type) => ({ phrase, constant, type }));
}
