import type { Word } from "@espalier/trees";
import { foldForm, plainPunctuation } from "../characters.ts";
import {
  applyScript,
  CASINGS,
  type EditScript,
  endingsOf,
  inflectionClass,
  type LemmaRules,
  type LemmatiserData,
} from "../lemmatiser.ts";
import { Tallies, Tally } from "../tally.ts";

export type Lemmatised = Pick<Word, "form" | "lemma" | "upos" | "xpos" | "feats">;

/** A change of ending becomes a rule only if this many words share it. "them" to "they" must not apply to "anthem". */
const LEAST_SHARERS = 3;

/**
 * Learns lemma rules from `words`. Entries of `lexicon` are only memorised, since a list of exceptions would give bad
 * rules for other words.
 */
export function trainLemmatiser(words: readonly Word[], lexicon: readonly Lemmatised[] = []): LemmatiserData {
  // Skip the first part of a word that was typed with a space in it (`goeswith`): it has the whole word's lemma.
  const seen = byClass(words.filter(({ lemma }, at) => lemma !== "_" && words[at + 1]?.deprel !== "goeswith"));
  const listed = byClass(lexicon);
  const names = new Set([...seen.keys(), ...listed.keys()]);
  return [...names].map((name) => [name, rulesOf(seen.get(name) ?? [], listed.get(name) ?? [])]);
}

function byClass(words: readonly Lemmatised[]): Map<string, Lemmatised[]> {
  const classes = new Map<string, Lemmatised[]>();
  for (const word of words) {
    const name = inflectionClass(word);
    if (!classes.get(name)?.push(word)) classes.set(name, [word]);
  }
  return classes;
}

/**
 * Lists the edit scripts that turn the form into its lemma by changing the shortest ending, one for each casing that
 * works.
 */
function scriptsFor({ form: written, lemma }: Lemmatised): EditScript[] {
  const form = plainPunctuation(written);
  const [lowerForm, lowerLemma] = [form.toLowerCase(), lemma.toLowerCase()];
  let shared = 0;
  while (shared < lowerForm.length && lowerForm[shared] === lowerLemma[shared]) shared++;
  const scripts = (Object.keys(CASINGS) as (keyof typeof CASINGS)[])
    .map((casing): EditScript => [lowerForm.slice(shared), casing, lemma.slice(shared)])
    .filter((script) => applyScript(form, script) === lemma);
  return scripts.length > 0 ? scripts : [[lowerForm, "lower", lemma]];
}

function rulesOf(words: readonly Lemmatised[], lexicon: readonly Lemmatised[]): LemmaRules {
  // Count scripts by their JSON. `byForm` counts occurrences, and `byEnding` counts distinct words.
  const byForm = new Tallies<string>();
  const byEnding = new Tallies<string>();
  const overall = new Tally<string>();
  const seen = new Set<string>();
  const sharers = new Tallies<string>();
  const changeOf = ([strip, , append]: EditScript) => `${strip} ${append}`;
  for (const word of words) for (const script of scriptsFor(word)) sharers.add(changeOf(script), foldForm(word.form));
  const isShared = (script: EditScript) =>
    changeOf(script) === " " || (sharers.get(changeOf(script))?.size ?? 0) >= LEAST_SHARERS;
  for (const word of words) {
    const [whole, ...endings] = endingsOf(foldForm(word.form));
    const isNew = seen.size < seen.add(word.form).size;
    for (const script of scriptsFor(word)) {
      const key = JSON.stringify(script);
      byForm.add(whole, key);
      if (!isNew) continue;
      overall.add(key);
      if (!isShared(script)) continue;
      for (const ending of endings) if (ending.length >= script[0].length) byEnding.add(ending, key);
    }
  }
  for (const word of lexicon) {
    for (const script of scriptsFor(word)) byForm.add(endingsOf(foldForm(word.form))[0], JSON.stringify(script));
  }

  const chosen = new Map<string, string>();
  const choose = (ending: string, tally: Tally<string>, shorter: readonly string[], lead: number) => {
    const inherited = chosen.get(shorter.find((other) => chosen.has(other)) ?? "");
    const [best] = tally.ranked();
    const votes = (script = "") => tally.get(script) ?? 0;
    if (inherited === undefined || votes(best) >= votes(inherited) + lead) chosen.set(ending, best);
  };
  // An ending needs a lead of two words to override a shorter ending's script, so that one typo makes no rule.
  for (const [ending, tally] of [...byEnding].sort(([a], [b]) => a.length - b.length)) {
    choose(ending, tally, endingsOf(ending).slice(1), 2);
  }
  for (const [whole, tally] of byForm) choose(whole, tally, endingsOf(whole.slice(1)).slice(1), 1);

  const used = new Set(chosen.values());
  const scripts = [...new Set([...overall.ranked().filter((script) => used.has(script)), ...used])];
  const indexOf = new Map(scripts.map((script, index) => [script, index]));
  return {
    scripts: scripts.map((script) => JSON.parse(script)),
    endings: [...chosen].map(([ending, script]) => [ending, indexOf.get(script) as number]),
  };
}
