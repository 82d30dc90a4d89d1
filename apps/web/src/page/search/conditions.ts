const QUOTED = /"(?:\\.|[^"\\])*"/.source;
const CLAUSE = new RegExp(`(?:${QUOTED}|[^;])+`, "g");
const LITERAL = new RegExp(`${QUOTED}|[\\w-]+`, "g");
const LIST = new RegExp(`^(?:${LITERAL.source})(?:\\s*\\|\\s*(?:${LITERAL.source}))*$`);

const written = (text: string) => (/^[A-Za-z]\w*$/.test(text) ? text : `"${text.replace(/["\\]/g, "\\$&")}"`);

/** Splits a subcorpus condition into the values that it lists for `key`, with any quotes, and its other clauses. */
function split(condition: string, key: string): { values: string[]; others: string[] } {
  const clauses = (condition.match(CLAUSE) ?? []).filter((clause) => clause.trim());
  const listIn = (clause: string) => {
    const [name, ...rest] = clause.split("=");
    const list = rest.join("=").trim();
    return name.trim() === written(key) && LIST.test(list) ? list.match(LITERAL) : null;
  };
  const own = clauses.find(listIn);
  return { values: (own && listIn(own)) || [], others: clauses.filter((clause) => clause !== own) };
}

export const listsValue = (condition: string, key: string, value: string) =>
  split(condition, key).values.includes(written(value));

/** Adds a value to those that a condition allows for a key, or removes it if present. Other clauses are kept. */
export function toggleValue(condition: string, key: string, value: string): string {
  const { values, others } = split(condition, key);
  const rest = values.filter((each) => each !== written(value));
  const toggled = rest.length < values.length ? rest : [...values, written(value)];
  return [...others, ...(toggled.length > 0 ? [` ${written(key)} = ${toggled.join("|")}`] : [])].join(";").trim();
}
