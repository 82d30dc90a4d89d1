import { UNDEFINED } from "./group.ts";
import { parseKey } from "./parse.ts";
import { quote } from "./syntax.ts";

/**
 * The request whose matches are those of one group. There is none for a key that is a tuple or has fallbacks,
 * since its value does not say which part gave what.
 */
export function narrowRequest(request: string, keys: readonly string[], values: readonly string[]): string | undefined {
  const blocks = keys.map((key, at) => blockFor(key, values[at]));
  return blocks.includes(undefined) ? undefined : [request.trimEnd(), ...blocks].join("\n");
}

function blockFor(text: string, value: string): string | undefined {
  const key = parseKey(text);
  const having = (term: string) => `with { ${value === UNDEFINED ? `!${term}` : `${term} = ${quote(value)}`} }`;
  switch (key.kind) {
    case "whether":
      return text.trim().replace(/^whether/m, value === "Yes" ? "with" : "without");
    case "first": {
      if (key.terms.length > 1) return undefined;
      const [term] = key.terms;
      const isNumber =
        term.kind === "feature" ? ["delta", "length", "__id__"].includes(term.feature.text) : term.kind !== "meta";
      const written = text.trim();
      return isNumber && value !== UNDEFINED
        ? `with { ${written} >= ${value}; ${written} <= ${value} }`
        : having(written);
    }
    case "order": {
      const names = value.split(" << ");
      const pairs = names.slice(1).map((name, at) => `${names[at]} << ${name}`);
      return `with { ${pairs.join("; ")} }`;
    }
    case "relation": {
      const [from, to] = [key.from.text, key.to.text];
      if (value === "__none__")
        return `without { ${from} -> ${to} }${key.eitherWay ? `\nwithout { ${to} -> ${from} }` : ""}`;
      return key.eitherWay && value.startsWith("-")
        ? `with { ${to} -[${quote(value.slice(1))}]-> ${from} }`
        : `with { ${from} -[${quote(value)}]-> ${to} }`;
    }
    case "tuple":
      return undefined;
  }
}
