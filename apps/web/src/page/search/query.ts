import { useLayoutEffect, useState } from "preact/hooks";
import type { Fault, Kind, Warning } from "../../api.ts";
import { addressOf, navigate, numberIn, type Query } from "../shared/address.tsx";
import { type Resource, useResource } from "../shared/api.ts";
import type { Paging } from "../shared/pager.tsx";

/** The props of each search mode's component: by pattern, by example, compare and sketch. */
export interface ModeProps {
  kind: Kind;
  /** The search's URL. Each new URL object runs the search again, even if its text is the same. */
  address: URL;
  /** The version of the index, which changes when the index is rewritten. */
  version: string;
}

/** The URL with some query parameters changed. It goes back to the first page, unless `changes` sets `page`. */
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

/** The unsubmitted form of each search mode, by path, to restore when the user returns to that mode. */
const leftDrafts = new Map<string, { query: string; draft: Fields }>();

/**
 * The state of a search form: a draft that starts as `shown`, and that `submit` writes to the URL. `kept` names the URL
 * parameters, such as the sort order, that a new search keeps.
 */
export function useDraft<Shown extends Fields>(address: URL, shown: Shown, kept: readonly string[] = []) {
  const { pathname } = address;
  // The subcorpus carries over between search modes, so ignore it when matching a saved draft to its search.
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

/** The server's error and warnings about a search's inputs. Each field shows those about its own text. */
export interface Notes {
  readonly fault?: Fault;
  readonly warnings?: readonly Warning[];
}

/** The grouping key that the server builds from the "Associate with" clauses, and quotes in errors about them. */
export const keyOfClauses = (clauses: string) => `whether { ${clauses} }`;

/**
 * Loads a search's results and tags them with their URL, so that old results are never drawn as a new search's. An
 * error in a field's text is shown only through `notes`. Any other stays in `results` until the form is edited.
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
