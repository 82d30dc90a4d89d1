import { InputError } from "@espalier/io";
import type { Dialect, Notation, NotationName, NotationSpec } from "../notation.ts";
import { funql } from "./funql.ts";
import { lambda } from "./lambda.ts";
import { prolog } from "./prolog.ts";
import { query } from "./query.ts";
import { top } from "./top.ts";

const DIALECTS: Readonly<Record<NotationName, Dialect>> = { query, lambda, top, prolog, funql };
const NAMES = Object.keys(DIALECTS) as NotationName[];

export function notationFrom(spec: NotationSpec): Notation {
  if (NAMES.includes(spec.name)) return DIALECTS[spec.name].create(spec);
  throw new InputError(`there is no notation called "${spec.name}".`, { remedy: `Use one of ${NAMES.join(", ")}.` });
}

/** The notation that most of the forms are written in. */
export function detectNotation(forms: readonly string[]): Notation {
  const texts = forms.map((form) => form.trim());
  const claims = texts.map((text) => NAMES.find((name) => DIALECTS[name].claims(text)));
  const votes = (name: NotationName) => claims.filter((claim) => claim === name).length;
  // A Prolog goal without variables looks like FunQL, so a few clearly Prolog forms make all of them count as Prolog.
  const callsAre = votes("prolog") * 10 > votes("funql") ? "prolog" : "funql";
  const support = (name: NotationName) =>
    name === callsAre ? votes("prolog") + votes("funql") : name === "prolog" || name === "funql" ? 0 : votes(name);
  const winner = NAMES.reduce((best, name) => (support(name) > support(best) ? name : best), "lambda");
  return notationFrom(DIALECTS[winner].learn(texts));
}
