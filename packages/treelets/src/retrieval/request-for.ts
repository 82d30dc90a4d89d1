import { quote } from "../search/syntax.ts";
import { checkShape, type Shape, type ShapeNode } from "./shape.ts";

/** The Grew feature test for a label. `_` is tested as a missing value, excluding the anchor node `__0__`. */
export const wordTest = ({ column, label }: Pick<ShapeNode, "column" | "label">) =>
  label === "_" && column !== "form" ? `!${column}, form<>__0__` : `${column}=${quote(label)}`;

export const edgeLabel = (relation: string) => (/^[a-z:]+$/.test(relation) ? relation : quote(relation));

/** Writes a dependency treelet as a Grew request with one match per occurrence. The nodes are N1, N2 and so on. */
export function requestFor(shape: Shape): string {
  checkShape(shape);
  const lastBranches = new Map<number, string>();
  const clauses = shape.flatMap(({ column, label, parent, relation = "", side, gap }, at) => {
    const [name, head] = [`N${at + 1}`, `N${parent + 1}`];
    const own = [`${name} [${wordTest({ column, label })}]`];
    if (parent < 0) return own;
    const branch = gap ? `G${at + 1}` : name;
    own.push(gap ? `${head} -> ${branch}; ${branch} ->> ${name}` : `${head} -[${edgeLabel(relation)}]-> ${name}`);
    if (side) own.push(side === "left" ? `${name} << ${head}` : `${head} << ${name}`);
    if (lastBranches.has(parent)) own.push(`${lastBranches.get(parent)} << ${branch}`);
    lastBranches.set(parent, branch);
    return own;
  });
  return `pattern { ${clauses.join("; ")} }`;
}
