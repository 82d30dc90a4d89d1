// The join paths between the random shop's tables. There is only one to each table, so no planner is needed.
import type { Reference, Role } from "../tree/query.ts";
import { KEYS, type ShopKey, TABLES } from "./random-shops.ts";

export interface Step {
  readonly from: string;
  readonly to: string;
  /** The columns of `from` that equal the `toColumns` of `to`. */
  readonly columns: readonly string[];
  readonly toColumns: readonly string[];
  readonly isToMany: boolean;
}

/** A table, and the steps that lead to it from the subject of a query. */
export interface Path {
  readonly root: string;
  readonly steps: readonly Step[];
  /** Set if the subject is reached through a role. Tables named without the role are then reached back through it. */
  readonly role?: Role;
}

function stepsOf({ table, columns, parent }: ShopKey): [toOne: Step, toMany: Step] {
  const { key } = TABLES[parent];
  return [
    { from: table, to: parent, columns, toColumns: key, isToMany: false },
    { from: parent, to: table, columns: key, toColumns: columns, isToMany: true },
  ];
}

const TREE = KEYS.filter((key) => !key.isRole).flatMap(stepsOf);

export const pathAt = (root: string): Path => ({ root, steps: [] });
export const tableAt = ({ root, steps }: Path) => steps.at(-1)?.to ?? root;
export const idOf = ({ steps }: Path) => steps.map((step) => `/${step.columns}=${step.to}.${step.toColumns}`).join("");
export const prefixesOf = ({ root, steps }: Path): Path[] =>
  Array.from({ length: steps.length + 1 }, (_, length) => ({ root, steps: steps.slice(0, length) }));
export const startsWith = (path: Path, prefix: Path) => `${idOf(path)}/`.startsWith(`${idOf(prefix)}/`);

function treeSteps(from: string, to: string, previous?: string): Step[] | undefined {
  if (from === to) return [];
  for (const step of TREE.filter((step) => step.from === from && step.to !== previous)) {
    const rest = treeSteps(step.to, to, from);
    if (rest) return [step, ...rest];
  }
}

function goTo(path: Path, table: string): Path | undefined {
  const onward = treeSteps(tableAt(path), table);
  return onward && { root: path.root, steps: [...path.steps, ...onward] };
}

/** The path to a table, branching from the nearest table on the path `here`. A tie goes to the later one. */
function goFromNearest(here: Path, table: string): Path | undefined {
  const distance = (prefix: Path) => treeSteps(tableAt(prefix), table)?.length ?? Infinity;
  const nearest = prefixesOf(here).reduce((best, prefix) => (distance(prefix) <= distance(best) ? prefix : best));
  return goTo(nearest, table);
}

const keyOf = ({ table, column }: Role) => KEYS.filter((key) => key.table === table && key.columns.includes(column))[0];

function roleStep({ table, column, isBack, equals }: Role): Step {
  if (equals) {
    const isToMany = String(TABLES[equals.table].key) !== equals.column;
    return { from: table, to: equals.table, columns: [column], toColumns: [equals.column], isToMany };
  }
  return stepsOf(keyOf({ table, column }))[isBack ? 1 : 0];
}

/** The table that a reference's path starts from. */
export const originOf = ({ table, roles }: Reference) => (roles ? roleStep(roles[0]).from : table);

export const pathBeyond = (role: Role): Path => ({ root: roleStep(role).to, steps: [], role });

/** Where a reference leads from `here`, if anywhere. */
export function pathTo(reference: Reference, here: Path): Path | undefined {
  if (here.role) {
    const { roles: all = [] } = reference;
    const isOfSubject = all[0]?.column === here.role.column && !all[0].isBack;
    const roles = isOfSubject ? all.slice(1) : [{ ...here.role, isBack: true }, ...all];
    return pathTo({ ...reference, roles: roles.length > 0 ? roles : undefined }, pathAt(here.root));
  }
  // A `via` that names the only key to a table changes nothing.
  if (reference.roles?.every((role) => !role.equals && !keyOf(role).isRole))
    return goFromNearest(here, reference.table);
  let path = goFromNearest(here, originOf(reference));
  for (const step of (reference.roles ?? []).map(roleStep)) {
    path = path && goTo(path, step.from);
    path = path && { root: path.root, steps: [...path.steps, step] };
  }
  return path && goTo(path, reference.table);
}

/** Whether a row at `from` has at most one row at `to`. */
export function isToOne(from: Path, to: Path): boolean {
  const shared = prefixesOf(from).filter((prefix) => startsWith(to, prefix)).length - 1;
  const [back, onward] = [from.steps.slice(shared), to.steps.slice(shared)];
  return back.every((step) => step.isToMany) && onward.every((step) => !step.isToMany);
}

/** The nearest table from which to-one steps reach the ends of all the paths. */
export function homeOf(paths: readonly Path[]): Path | undefined {
  const fork = prefixesOf(paths[0]).findLast((prefix) => paths.every((path) => startsWith(path, prefix))) ?? paths[0];
  const between = paths.flatMap(prefixesOf).filter((prefix) => startsWith(prefix, fork));
  return between.find((home) => paths.every((path) => isToOne(home, path)));
}
