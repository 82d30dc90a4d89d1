import { useLayoutEffect, useState } from "preact/hooks";
import type { Kind } from "../../api.ts";
import { addressOf, Link, navigate, numberIn } from "../shared/address.tsx";
import { Form } from "../shared/forms.tsx";
import { Empty } from "../shared/states.tsx";
import { Editor, useCheck } from "./editor.tsx";
import { examplesFor } from "./examples.ts";
import { GroupResults, HitResults } from "./results.tsx";

const KEY_LABELS = ["Group by", "Then by"];

/** The address holds the search that is shown. The fields hold the next one. */
export function PatternSearch({ kind, address }: { kind: Kind; address: URL }) {
  const shown = { request: address.searchParams.get("request") ?? "", key: address.searchParams.getAll("key") };
  const [draft, setDraft] = useState(shown);
  useLayoutEffect(() => setDraft(shown), [JSON.stringify(shown)]);
  const check = useCheck(draft.request);

  const setKey = (at: number, text: string) =>
    setDraft({ ...draft, key: KEY_LABELS.map((_, other) => (other === at ? text : (draft.key[other] ?? ""))) });
  const fields = kind === "dependency" ? ["lemma", "upos", "form"] : ["label", "form"];
  const keys = check.value?.names.flatMap((name) => fields.map((field) => `${name}.${field}`));
  const examples = (
    <div class="chips">
      {examplesFor(kind).map(({ title, request, key }) => (
        <Link key={title} href={addressOf("/search", { request, key })}>
          {title}
        </Link>
      ))}
    </div>
  );
  const Results = shown.key.length > 0 ? GroupResults : HitResults;

  return (
    <>
      <Form
        class="stack"
        onSubmit={() => navigate(addressOf("/search", { ...draft, key: draft.key.map((key) => key.trim()) }))}
      >
        <Editor request={draft.request} check={check} onInput={(request) => setDraft({ ...draft, request })} />
        <div class="row">
          <button type="submit" class="primary" title="Ctrl+Enter">
            Search
          </button>
          {KEY_LABELS.slice(0, draft.key.some(Boolean) ? 2 : 1).map((label, at) => (
            <label key={label} class="inline">
              {label}
              <input
                class="code"
                list="keys"
                placeholder={keys?.[at] ?? "V.lemma"}
                spellcheck={false}
                autocapitalize="off"
                value={draft.key[at] ?? ""}
                onInput={(event) => setKey(at, event.currentTarget.value)}
              />
            </label>
          ))}
          <datalist id="keys">
            {keys?.map((key) => (
              <option key={key} value={key} />
            ))}
          </datalist>
        </div>
        {shown.request && (
          <details>
            <summary>Examples</summary>
            {examples}
          </details>
        )}
      </Form>
      {shown.request ? (
        <Results
          address={address}
          query={shown}
          page={numberIn(address, "page") || 1}
          explained={check.fault?.span ? check.fault.problem : undefined}
        />
      ) : (
        <Empty title="Find a construction">
          <p>Write a request in Grew’s language, or start from one of these. Ctrl+Enter searches.</p>
          {examples}
        </Empty>
      )}
    </>
  );
}
