// Chooses among a question's requests by what they turn out to mean.
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import { type Parse, tooUnsure } from "@espalier/protoparser";
import { objectionTo } from "@espalier/schema/requests";
import type { Setting } from "./dialogue/understood.ts";

/** A second meaning with this share of the first's confidence is as good. */
const TOSS_UP = 0.8;

/**
 * Requests that mean the same pool their confidence, and one that neglects a word gives way to the next. One that is
 * unclear does not, since a rival would only hide that.
 */
export async function weighed(
  parse: Parse,
  expand: (form: Tree) => Promise<Tree>,
  { parser: { notation }, minConfidence }: Setting,
): Promise<Parse> {
  if (parse.form === null && parse.cause !== "low-confidence") return parse;
  const meanings = new Map<string, { form: string; confidence: number }>();
  const faults: string[] = [];
  for (const { form, confidence } of parse.alternatives) {
    const request = notation.read(form);
    // An example may teach a question any form.
    const objection = parse.confidence < 1 && minConfidence > 0 && objectionTo(request, parse);
    if (objection) {
      if (meanings.size === 0) faults.push(objection);
      continue;
    }
    try {
      const meaning = notation.print(await expand(request));
      const best = meanings.get(meaning) ?? { form, confidence: 0 };
      meanings.set(meaning, { ...best, confidence: Number((best.confidence + confidence).toFixed(3)) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (meanings.size > 0) continue;
      faults.push(`${error.problem} ${error.details.remedy}`);
      break;
    }
  }

  const [best, second] = [...meanings.values()].sort((a, b) => b.confidence - a.confidence);
  if (!best || (faults.length > 0 && best.confidence < minConfidence))
    return { ...parse, form: null, confidence: 0, ...(faults.length > 0 && { cause: undefined, reason: faults[0] }) };
  const alternatives = [best, ...parse.alternatives.filter(({ form }) => form !== best.form)];
  const { cause: _cause, reason: _reason, ...chosen } = { ...parse, ...best, alternatives };
  if (best.confidence < minConfidence) return { ...chosen, form: null, ...tooUnsure(best.confidence, minConfidence) };
  const isTossUp = minConfidence > 0 && second && second.confidence >= TOSS_UP * best.confidence;
  const reason = "this has two readings that are about as likely; pick one, or reword it";
  return isTossUp ? { ...chosen, form: null, reason } : chosen;
}
