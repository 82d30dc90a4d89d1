// People join conditions with "and" that no one row can meet.
import { determines } from "./formulas.ts";
import { identifies, isSame, type Outline } from "./outline.ts";
import type { Comparison, Condition } from "./request.ts";

export function reconciled(conditions: readonly Condition[], outline: Outline): Condition[] {
  const comparisons = conditions.filter((condition) => condition.kind === "compare");
  return conditions.flatMap((condition): Condition | [] => {
    if (condition.kind !== "compare") return condition;
    const compared = outline.compared(condition);
    const rivals = comparisons.filter((other) => isSame(outline.compared(other), compared));
    if (condition.operator === "=") {
      // "In Asia and Europe" means either.
      const equal = rivals.filter(({ operator }) => operator === "=");
      return equal[0] === condition ? { ...condition, operands: equal.flatMap(({ operands }) => operands) } : [];
    }
    const [below, above] = ["<", ">"].map((sign) => boundOf(rivals, sign));
    if (rivals.length !== 2 || below === undefined || above === undefined || below >= above) return condition;
    // "Born before 1945 and after 1955" is either for singers, and both for a country that singers share.
    const isOfOneRow = outline.shown.some(
      (shown) => (identifies(shown) || shown.total) && determines(shown.node, compared.node),
    );
    return rivals[0] === condition ? { kind: isOfOneRow ? "or" : "both", parts: rivals } : [];
  });
}

function boundOf(comparisons: readonly Comparison[], sign: string): number | undefined {
  const [operand] = comparisons.find(({ operator }) => operator.startsWith(sign))?.operands ?? [];
  return operand?.kind === "number" ? operand.value : undefined;
}
