// Rewrites a tree into one canonical form for each meaning, so that equivalent trees do not split the probability.
//   (= (year orders.placed) 2024)  ->  (= orders.placed 2024)
import { leaf, literalType, nodesOf, type Tree } from "@espalier/lf";
import { conjunctsOf } from "@espalier/protoparser/pretrained";
import { allOf, isAggregate, list } from "./forms.ts";
import { NOTATION } from "./grounding.ts";
import type { Lexicon, Utterance } from "./lexicon.ts";

const isLiteral = ({ label, children }: Tree) => children.length === 0 && literalType(label) !== undefined;
const isComparison = (label: string) => /^(?:[=!<>]+|between|in)$/.test(label);
const TAKES_CONDITIONS = /^(?:where|having|and|or|not|has)$/;

export function canonical(form: Tree, lexicon: Lexicon, utterance: Utterance): Tree {
  const { predicates } = lexicon;
  const membersOf = (table: number) => predicates.filter((own, at) => own.table === table && at !== table);

  /**
   * Writes `customers` for `customers.name`, where that is the table's only name column and the question does not say
   * "name".
   */
  const asRow = (value: Tree): Tree => {
    const own = lexicon.predicateOf(value);
    if (!own?.isName || membersOf(own.table).filter(({ isName }) => isName).length > 1) return value;
    const isSaid = utterance.words.some(({ stem }) => stem === own.wordings[0].at(-1)?.stem);
    const isTableWord = predicates[own.table].wordings[0].some(({ stem }) => stem === own.wordings[0].at(-1)?.stem);
    return isSaid && !isTableWord ? value : leaf(predicates[own.table].symbol);
  };

  const shown = (values: readonly Tree[]): readonly Tree[] => {
    const table = lexicon.predicateOf(values[0])?.table;
    const columns =
      table === undefined ? [] : membersOf(table).filter(({ type }) => type !== "measure" && type !== "total");
    const isAll =
      columns.length > 2 &&
      columns.length === values.length &&
      columns.every(({ symbol }, at) => symbol === values[at].label);
    return isAll ? [leaf(`${predicates[table as number].symbol}.*`)] : values;
  };

  const query = (clauses: readonly Tree[]): Tree => {
    const clause = (label: string) => clauses.find((each) => each.label === label);
    // A `(has orders)` that only came from an inner join would hide the customers with no orders, so it is dropped.
    const outside = clauses.filter(({ label }) => label !== "where");
    const hasGroups =
      outside.flatMap(nodesOf).some(({ label }) => isAggregate(label)) &&
      clause("show")?.children.some(({ label }) => !isAggregate(label));
    const mentioned = new Set(outside.flatMap(nodesOf).map((node) => lexicon.predicateOf(node)?.table));
    const isJoin = ({ label, children }: Tree) =>
      label === "has" && children.length === 1 && mentioned.has(lexicon.predicateOf(children[0])?.table);
    const kept = (clause("where")?.children ?? []).flatMap(conjunctsOf).filter((each) => !(hasGroups && isJoin(each)));
    const where = kept.length === 0 ? [] : [list("where", allOf(kept))];
    const mayName = !clause("by") && !clause("()");
    const order = ["show", "where", "by", "having", "()", "most", "least", "order", "limit", "offset"];
    const own = outside.map((each) =>
      each.label === "show"
        ? list(
            "show",
            shown(each.children).map((value) => (mayName ? asRow(value) : value)),
          )
        : each,
    );
    return list(
      "query",
      [...own, ...where].sort((a, b) => order.indexOf(a.label) - order.indexOf(b.label)),
    );
  };

  const visit = (tree: Tree): Tree => {
    const { label } = tree;
    if (tree.children.length === 0) {
      return isLiteral(tree)
        ? tree
        : leaf(predicates.find(({ symbol }) => symbol.toLowerCase() === label.toLowerCase())?.symbol ?? label);
    }
    const asTest = (child: Tree) =>
      TAKES_CONDITIONS.test(label) && lexicon.predicateOf(child)?.type === "boolean"
        ? list("=", [child, leaf("true")])
        : child;
    const children = tree.children.map(visit).map(asTest);
    const [first, ...others] = children;
    if (label === "query") {
      const isOfRows = children.every((clause) => clause.label !== "by" && clause.label !== "where");
      return query(
        children.map((clause) => (isOfRows && clause.label === "having" ? list("where", clause.children) : clause)),
      );
    }
    if (label === "round") return first;
    if (label === "and" || label === "or")
      return list(
        label,
        children.flatMap((child) => (child.label === label ? child.children : child)),
      );
    if (!isComparison(label) || !others.every(isLiteral)) return list(label, children);
    const subject = ["year", "month", "quarter", "day"].includes(first.label) ? first.children[0] : first;
    const type = lexicon.predicateOf(subject)?.type;
    if (type === "boolean" && /^[01]$/.test(others[0].label) && label === "=")
      return list(label, [subject, leaf(String(others[0].label === "1"))]);
    const isText = others.every((other) => literalType(other.label) === "text");
    const literals =
      type === "date" || type === "number"
        ? others.map((other) =>
            leaf(
              literalType(other.label) === "text" ? NOTATION.constant(NOTATION.symbol(other.label).name) : other.label,
            ),
          )
        : others;
    return list(label === "in" && others.length === 1 ? "=" : label, [
      isText && type === "text" ? asRow(subject) : subject,
      ...literals,
    ]);
  };
  return visit(form);
}
