import { quote } from "../search/syntax.ts";
import { checkShape, type Shape, type ShapeNode } from "./shape.ts";

/** The test for a label. `_` is a missing value, which the anchor (`__0__`) also has, so that is excluded. */
export const wordTest = ({ column, label }: Pick<ShapeNode, "column" | "label">) =>
  label === "_" && column !== "form" ? `!${column}, form<>__0__` : `${column}=${quote(label)}`;

export const edgeLabel = (relation: string) => (/^[a-z:]+$/.test(relation) ? relation : quote(relation));

/** The request that has one match for each occurrence of a treelet of dependency trees. Its nodes are N1, N2 and so on. */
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
