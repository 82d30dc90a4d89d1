import { useLayoutEffect, useState } from "preact/hooks";
import type { Fault, Kind, Warning } from "../../api.ts";
import { addressOf, navigate, numberIn, type Query } from "../shared/address.tsx";
import { type Resource, useResource } from "../shared/api.ts";
import type { Paging } from "../shared/pager.tsx";

/** What each way to search is given. */
export interface ModeProps {
  kind: Kind;
  /** Each new one searches again, even if it reads the same. */
  address: URL;
  /** Of the index. */
  version: string;
}

/** The address with some fields changed, at its first page unless another is named. */
export function amended({ pathname, searchParams }: URL, changes: Query): string {
  const fields = Object.fromEntries([...searchParams.keys()].map((name) => [name, searchParams.getAll(name)]));
  return addressOf(pathname, { ...fields, page: undefined, ...changes });
}

export const fieldsOf = <Name extends string>({ searchParams }: URL, names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [name, searchParams.get(name) ?? ""])) as Record<Name, string>;

export const pagingOf = (address: URL, size: number): Paging => ({
  page: numberIn(address, "page") || 1,
  size,
  hrefOf: (page) => amended(address, { page: page > 1 ? page : undefined }),
});

type Fields = Record<string, string | readonly string[]> & { within: string };

/** What was being typed in each way to search, when the reader left it. */
const leftDrafts = new Map<string, { query: string; draft: Fields }>();

/**
 * The address holds the search that is shown, and a form holds the next one. `kept` are the settings of the results,
 * such as their order, which a new search leaves as they are.
 */
export function useDraft<Shown extends Fields>(address: URL, shown: Shown, kept: readonly string[] = []) {
  const { pathname } = address;
  // The subcorpus follows the reader from one way to the next, so it is no part of what was left.
  const query = JSON.stringify({ ...shown, within: undefined });
  const [draft, setDraft] = useState(shown);
  const [left] = useState(leftDrafts.get(pathname));
  const [arrival] = useState(address);
  useLayoutEffect(() => {
    const isResumed = address === arrival && left?.query === query;
    setDraft(isResumed ? ({ ...left.draft, within: shown.within } as Shown) : shown);
  }, [query, shown.within]);
  leftDrafts.set(pathname, { query, draft });

  const edit = (changes: Partial<Shown>) => setDraft((before) => ({ ...before, ...changes }));
  const submit = (changes: Partial<Shown> & Query = {}) => {
    const fields = Object.entries({ ...fieldsOf(address, kept), ...draft, ...changes });
    const trimmed = (value: Query[string]) => [value ?? ""].flat().map((text) => String(text).trim());
    navigate(addressOf(pathname, Object.fromEntries(fields.map(([name, value]) => [name, trimmed(value)]))));
  };
  return { draft, edit, submit, isEdited: JSON.stringify(draft) !== JSON.stringify(shown) };
}

/** What the server said about the texts of a search. Each field shows what is about its own text. */
export interface Notes {
  readonly fault?: Fault;
  readonly warnings?: readonly Warning[];
}

/** The key that the server makes of the clauses to associate. */
export const keyOfClauses = (clauses: string) => `whether { ${clauses} }`;

/**
 * Loads the results of an address, with the address, so that old results are never drawn as those of a new search.
 * A fault in a field's text goes to `notes`. Any other goes with the results, until the form is edited.
 */
export function useResults<Result extends object>(
  address: URL | false,
  isEdited: boolean,
  load: (signal: AbortSignal) => Promise<Result>,
): { results?: Resource<Result & { address: URL }>; notes: Notes } {
  const results = useResource(address, async (signal) => ({ ...(await load(signal)), address: address as URL }));
  const { fault, value, isLoading } = results;
  const warnings = isLoading ? [] : (value as Notes | undefined)?.warnings;
  const texts = address ? [...address.searchParams.values()].flatMap((text) => [text, keyOfClauses(text)]) : [];
  const isHidden = fault !== undefined && (isEdited || texts.some((text) => text === fault.source));
  return { results: isHidden ? undefined : results, notes: { fault, warnings } };
}
