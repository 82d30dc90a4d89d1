// Reads the nodes of a YAML file, and reports an invalid node with its line number.
import { InputError } from "@espalier/io";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { didYouMean } from "../naming/did-you-mean.ts";
import { findNamed } from "../schema.ts";
import type { DescriptionText } from "./description.ts";

export interface Entry {
  readonly name: string;
  readonly key: unknown;
  readonly value: unknown;
}

/** An error message lists the valid choices only if there are at most this many. */
const MOST_LISTED = 12;

const REMEDIES: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  DUPLICATE_KEY: "Make one entry of the two.",
  MULTIPLE_DOCS: 'Remove the line "---".',
};

export class YamlFile {
  readonly document: Document;
  readonly #lines = new LineCounter();
  readonly #file?: string;
  readonly #text: string;

  constructor({ text, file }: DescriptionText) {
    this.#file = file;
    this.#text = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    // The failsafe schema reads every scalar as text, so a column may be called `2024` or `null`.
    const options = { schema: "failsafe", lineCounter: this.#lines, prettyErrors: false, uniqueKeys: false };
    this.document = parseDocument(this.#text, options);
    const [error] = [...this.document.errors, ...this.document.warnings];
    if (!error) return;
    const remedy = REMEDIES[error.code] ?? "Check the indentation, and put quotes around text that has punctuation.";
    throw this.#errorAt(error.pos[0], `this is not valid YAML: ${error.message.replace(/\.?$/, ".")}`, remedy);
  }

  placeOf(node: unknown): { file?: string; line: number } {
    return { file: this.#file, line: this.#lines.linePos(offsetOf(node)).line };
  }

  error(node: unknown, problem: string, remedy: string): InputError {
    return this.#errorAt(offsetOf(node), problem, remedy);
  }

  /** The entries of a YAML map. An empty node counts as an empty map. `example` is shown if the node is no map. */
  entries(node: unknown, example: string): Entry[] {
    const map = this.#resolved(node);
    if (isEmpty(map)) return [];
    if (!isMap(map)) throw this.error(node, "names with colons are expected here.", `Write it like this: ${example}`);
    const seen = new Set<string>();
    return map.items.map(({ key, value }) => {
      const name = this.text(key);
      if (seen.has(name)) throw this.error(key, `"${name}" stands here twice.`, REMEDIES.DUPLICATE_KEY);
      seen.add(name);
      return { name, key, value };
    });
  }

  /** Reads a YAML map as an object, and throws on a key that is not in `keys`. Keys with no value are omitted. */
  fields<Key extends string>(node: unknown, keys: readonly Key[], example: string): Partial<Record<Key, unknown>> {
    const entries = this.entries(node, example).map(({ key, value }) => [this.choice(key, keys, "a setting"), value]);
    return Object.fromEntries(entries.filter(([, value]) => !isEmpty(value)));
  }

  /** The items of a YAML list. A single value without brackets counts as a list of one. */
  items(node: unknown): unknown[] {
    const list = this.#resolved(node);
    return isSeq(list) ? list.items : isEmpty(list) ? [] : [list];
  }

  text(node: unknown): string {
    const scalar = this.#resolved(node);
    if (isScalar(scalar) && !isEmpty(scalar)) return String(scalar.value);
    throw this.error(node, "text is expected here.", "Put quotes around text that has punctuation.");
  }

  choice<Name extends string>(node: unknown, names: readonly Name[], what: string): Name {
    return this.named(
      node,
      names.map((name) => ({ name })),
      what,
    ).name;
  }

  named<T extends { readonly name: string }>(node: unknown, items: readonly T[], what: string): T {
    const name = this.text(node);
    const found = findNamed(items, name);
    if (found) return found;
    const names = items.map((item) => item.name);
    const choices =
      names.length > 0 && names.length <= MOST_LISTED ? `Use one of: ${names.join(", ")}.` : "Correct or remove it.";
    throw this.error(
      node,
      `"${name}" is not ${what}.`,
      didYouMean(name, names, Math.max(2, name.length / 3)) ?? choices,
    );
  }

  #resolved(node: unknown): unknown {
    if (!isAlias(node)) return node;
    const target = node.resolve(this.document);
    if (target) return target;
    throw this.error(node, `"*${node.source}" refers to nothing.`, "Put quotes around text that starts with a star.");
  }

  #errorAt(offset: number, problem: string, remedy: string): InputError {
    const { line } = this.#lines.linePos(offset);
    return new InputError(problem, {
      file: this.#file,
      line,
      excerpt: this.#text.split("\n")[line - 1]?.trim(),
      remedy,
    });
  }
}

const offsetOf = (node: unknown) => (isNode(node) && node.range?.[0]) || 0;

const isEmpty = (node: unknown) => node === null || node === undefined || (isScalar(node) && !node.value);
