import { InputError } from "@espalier/io";
import { associate, compareGroups, compareTreelets, sketchWord } from "@espalier/treelets/study";
import type { Input } from "../api/operations.ts";
import { subcorpusAt, timedWithin } from "./banks.ts";

export function association(
  index: string,
  { within, request, key, associate: clauses, ...options }: Input<"association">,
) {
  return timedWithin(index, within, (bank) => associate(bank, request, key, clauses, options));
}

export function comparison(index: string, { within, against, request, key, ...options }: Input<"comparison">) {
  if (request === undefined && key.length > 0)
    throw new InputError("there is no request to group.", { remedy: "Give one, or compare treelets with no key." });
  return timedWithin(index, within, (target) => {
    const reference = against === undefined ? subcorpusAt(index, within).rest() : subcorpusAt(index, against);
    const { warnings, ...compared } =
      request === undefined
        ? compareTreelets(target, reference, options)
        : compareGroups(target, reference, request, key, options);
    return { ...compared, warnings: [...reference.warnings, ...warnings] };
  });
}

export function sketch(index: string, { within, lemma, ...options }: Input<"sketch">) {
  return timedWithin(index, within, (bank) => sketchWord(bank, lemma, options));
}
