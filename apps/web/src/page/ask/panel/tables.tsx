import { useState } from "preact/hooks";
import type { SourceDetails, TableDetails } from "../../../api.ts";
import { get, useResource } from "../../shared/api.ts";
import { Fold } from "../../shared/forms.tsx";
import { Failure, Notes } from "../../shared/states.tsx";
import type { Subject } from "../subject.ts";
import { DescriptionDialog } from "./description.tsx";

/** The most tables listed. With more, a search box appears to filter them. */
const MOST_LISTED = 30;

const wordsFor = ({ name, label, synonyms }: Omit<TableDetails, "columns" | "measures">) => [label, name, ...synonyms];

export function Tables({ subject }: { subject: Subject }) {
  const { source, revision, isShipped } = subject;
  const { value, fault } = useResource(revision, (signal) => get<SourceDetails>("source", { source }, signal));
  const [filter, setFilter] = useState("");
  const [isEditing, setEditing] = useState(false);
  const { tables = [], notes } = value ?? {};
  const found = tables.filter((table) =>
    [table, ...table.columns, ...table.measures].flatMap(wordsFor).join().toLowerCase().includes(filter.toLowerCase()),
  );
  if (value && tables.length === 0 && !isShipped) return null;
  return (
    <section class="stack tables" aria-labelledby="tables">
      <div class="row spread">
        <h2 id="tables">Tables</h2>
        {isShipped && (
          <button type="button" class="plain" onClick={() => setEditing(true)}>
            Edit description
          </button>
        )}
      </div>
      {fault && <Failure fault={fault} />}
      {tables.length > MOST_LISTED && (
        <input
          type="search"
          aria-label="Find a table or column"
          placeholder={`Find among ${tables.length} tables`}
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      <div>
        {found.slice(0, MOST_LISTED).map((table) => (
          <Fold key={table.name} summary={<Name {...table} />} isOpen={found.length === 1}>
            <dl>
              {[...table.columns, ...table.measures].map((member) => (
                <div key={member.name}>
                  <dt>
                    <Name {...member} />
                  </dt>
                  <dd>{"formula" in member ? <code>= {member.formula}</code> : member.type}</dd>
                </div>
              ))}
            </dl>
          </Fold>
        ))}
      </div>
      {found.length > MOST_LISTED && <p class="muted small">And {found.length - MOST_LISTED} more.</p>}
      <Notes notes={notes} />
      {isEditing && <DescriptionDialog subject={subject} onClose={() => setEditing(false)} />}
    </section>
  );
}

function Name({ name, label, synonyms }: Omit<TableDetails, "columns" | "measures">) {
  return (
    <bdi title={name}>
      {label}
      {synonyms.length > 0 && <span class="muted"> ({synonyms.join(", ")})</span>}
    </bdi>
  );
}
