import { addressOf, Link } from "../shared/address.tsx";
import { Form } from "../shared/forms.tsx";
import { Empty, Loaded } from "../shared/states.tsx";
import { Editor, useCheck } from "./editor.tsx";
import { examplesFor } from "./examples.ts";
import { Field, KeyFields } from "./fields.tsx";
import { fieldsOf, keyOfClauses, type ModeProps, useDraft, useResults } from "./query.ts";
import { loadPatternResult, PatternResults } from "./results.tsx";
import { SubcorpusField } from "./subcorpus.tsx";

export function PatternSearch({ kind, address }: ModeProps) {
  const shown = { ...fieldsOf(address, ["request", "associate", "within"]), key: address.searchParams.getAll("key") };
  const { draft, edit, submit, isEdited } = useDraft(address, shown, ["show", "sort", "sample", "seed", "minCount"]);
  const check = useCheck(draft.request);
  const { results, notes } = useResults(shown.request !== "" && address, isEdited, (signal) =>
    loadPatternResult(address, signal),
  );
  // Send `associate` only with a grouping key, since association is scored for groups.
  const isGrouped = draft.key.some((key) => key.trim());
  const search = (changes = {}) => submit({ associate: isGrouped ? draft.associate : "", ...changes });

  const examples = (
    <div class="chips">
      {examplesFor(kind).map(({ title, ...example }) => (
        <Link key={title} href={addressOf("/search", { ...example, within: shown.within })}>
          {title}
        </Link>
      ))}
    </div>
  );
  return (
    <>
      <Form class="stack" onSubmit={search}>
        <Editor request={draft.request} check={check} notes={notes} onInput={(request) => edit({ request })} />
        <div class="fields">
          <KeyFields
            kind={kind}
            names={check.value?.names}
            keys={draft.key}
            notes={notes}
            onInput={(key) => edit({ key })}
          />
          {isGrouped && (
            <Field
              label="Associate with"
              isWide
              placeholder="V -[obj]-> O"
              value={draft.associate}
              source={keyOfClauses(draft.associate.trim())}
              notes={notes}
              onInput={(associate) => edit({ associate })}
            />
          )}
          <SubcorpusField
            value={draft.within}
            notes={notes}
            onInput={(within) => edit({ within })}
            onPick={(within) => search({ within })}
          />
          <button type="submit" class="primary" title="Ctrl+Enter">
            Search
          </button>
        </div>
        {shown.request && (
          <details>
            <summary>Examples</summary>
            {examples}
          </details>
        )}
      </Form>
      {shown.request ? (
        results && (
          <Loaded resource={results} doing="Searching">
            {(result) => <PatternResults result={result} />}
          </Loaded>
        )
      ) : (
        <Empty title="Find a construction">
          <p>Write a request in Grew’s language, or start from one of these. Ctrl+Enter searches.</p>
          {examples}
        </Empty>
      )}
    </>
  );
}
