import type { Example } from "@espalier/lf";
import { evaluate } from "@espalier/protoparser";
import { Random } from "@espalier/tensor";
import { median } from "simple-statistics";
import { percentOf } from "../report.ts";
import { type Flags, parserFor } from "../standard/models.ts";

/** Each parser lacks one intent in so many. */
const FOLDS = 8;
/** How many requests of known intents are asked before and after each lesson. */
const KNOWN = 20;

/** Teaches each intent, from one example, to a parser that lacks it. */
export async function instantLessons(name: string, train: readonly Example[], dev: readonly Example[], flags: Flags) {
  const random = new Random(1);
  const intents = [...new Set(train.map(({ form }) => form))];
  const [fresh, before, after]: { exact: boolean }[][] = [[], [], []];
  const times: number[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const lacking = intents.filter((_, at) => at % FOLDS === fold);
    const isKnown = ({ form }: Example) => !lacking.includes(form);
    const parser = await parserFor(`${name}-fold-${fold}`, { train: train.filter(isKnown), entities: [] }, flags);
    for (const intent of lacking) {
      const isNew = ({ form }: Example) => form === intent;
      const [requests, known] = [dev.filter(isNew), random.sample(dev.filter(isKnown), KNOWN)];
      before.push(...evaluate(parser, known).outcomes);
      const start = performance.now();
      const taught = await parser.teach([random.pick(train.filter(isNew))], { fineTune: false });
      taught.parse(requests[0].utterance);
      times.push(performance.now() - start);
      fresh.push(...evaluate(taught, requests).outcomes);
      after.push(...evaluate(taught, known).outcomes);
    }
  }
  const shares = [fresh, before, after].map((outcomes) => percentOf(outcomes, ({ exact }) => exact));
  return [...shares, `${median(times).toFixed(0)} ms`];
}
