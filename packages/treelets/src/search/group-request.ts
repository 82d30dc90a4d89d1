import { hasEdgeRows } from "../store/graph-layout.ts";
import { comparisonsFor } from "./intervals.ts";
import { UNDEFINED } from "./keys.ts";
import { layersOf, mayNameLayer } from "./layers.ts";
import { parseKey, parseRequest } from "./parse.ts";
import { type KeySyntax, quote } from "./syntax.ts";

/**
 * Narrows a request so that it matches only the group in which `keys` have `values`. Returns undefined for a tuple or a
 * key with fallbacks, whose value does not show which part gave it. It also does so if testing for the value would add
 * a layer, such as enhanced edges, since that would change the matches.
 */
export const narrowRequest = (request: string, keys: readonly string[], values: readonly string[]) =>
  requestNarrower(request, keys)(values);

/** Prepares `narrowRequest` for many groups. It parses once, as parsing per group would take longer than the search. */
export function requestNarrower(
  request: string,
  keys: readonly string[],
): (values: readonly string[]) => string | undefined {
  const clausesOf = (text: string) => parseRequest(text).flatMap(({ clauses }) => clauses);
  const parsed = keys.map(parseKey);
  const layers = layersOf(clausesOf(request), parsed);
  const hasParallelEdges = layers !== undefined && hasEdgeRows(layers);
  return (values) => {
    const blocks = keys.map((text, at) => blockFor(text, parsed[at], values[at], hasParallelEdges));
    if (blocks.includes(undefined)) return undefined;
    const narrowed = [request.trimEnd(), ...blocks].join("\n");
    if (layers === undefined && !values.some(mayNameLayer)) return narrowed;
    return JSON.stringify(layersOf(clausesOf(narrowed))) === JSON.stringify(layers) ? narrowed : undefined;
  };
}

function blockFor(text: string, key: KeySyntax, value: string, hasParallelEdges: boolean): string | undefined {
  const having = (...clauses: string[]) => `with { ${clauses.join("; ")} }`;
  const lacking = (...clauses: string[]) => clauses.map((clause) => `without { ${clause} }`).join("\n");
  switch (key.kind) {
    case "whether":
      return `${value === "Yes" ? "with" : "without"} ${text.slice(key.start, key.end)}`;
    case "first": {
      if (key.terms.length > 1) return undefined;
      const term = text.slice(key.start, key.end);
      if (value === UNDEFINED) return having(`!${term}`);
      return having(`${term} = ${["feature", "meta"].includes(key.terms[0].kind) ? quote(value) : value}`);
    }
    case "interval": {
      const term = text.slice(key.start, key.end);
      return value === UNDEFINED ? lacking(`${term} < 0`, `${term} >= 0`) : having(...comparisonsFor(term, value));
    }
    case "order": {
      const pairs = [...value.matchAll(/(\S+) (\S+) (?=(\S+))/g)];
      return having(
        ...pairs.map(([, left, relation, right]) => {
          if (relation === "<<") return `${left} << ${right}`;
          return relation === "="
            ? `${left}.__id__ = ${right}.__id__`
            : `delta(${left},${right}) = 0; ${left}.__id__ < ${right}.__id__`;
        }),
      );
    }
    case "relation": {
      if (value === "__multi__") return undefined;
      const isReversed = key.eitherWay && value.startsWith("-");
      const [from, to] = isReversed ? [key.to.text, key.from.text] : [key.from.text, key.to.text];
      const backwards = key.eitherWay ? [`${to} -> ${from}`] : [];
      if (value === "__none__") return lacking(`${from} -> ${to}`, ...backwards);
      // The edges of constituent trees have no label.
      if (value.endsWith(UNDEFINED)) return having(`${from} -> ${to}`);
      const label = quote(isReversed ? value.slice(1) : value);
      const edge = having(`${from} -[${label}]-> ${to}`);
      return hasParallelEdges ? `${edge}\n${lacking(`${from} -[^${label}]-> ${to}`, ...backwards)}` : edge;
    }
    case "tuple":
      return undefined;
  }
}
