import type { ComponentChildren } from "preact";
import type { Warning } from "../../api.ts";
import type { Query } from "../shared/address.tsx";
import { download, useAction } from "../shared/api.ts";
import { number, sentence } from "../shared/format.ts";
import { Failure, Loading, Notice } from "../shared/states.tsx";

interface SummaryProps {
  /** A one-line summary of what was found. */
  status: ComponentChildren;
  ms: number;
  /** The search's warnings. Only those that are not about a field's text are shown here. */
  warnings: readonly Warning[];
  /** The API route that exports all the results. `formats` maps each format's label to the input for that route. */
  route: string;
  formats: Record<string, Query>;
  children: ComponentChildren;
}

/** Some results, under their totals and the ways to export them. */
export function Summary({ status, ms, warnings, route, formats, children }: SummaryProps) {
  const { run, fault, isBusy } = useAction();
  return (
    <div class="results stack" tabIndex={-1}>
      <div class="row spread">
        <p role="status">
          {status} <span class="muted small">· {number(ms)} ms</span>
        </p>
        <div class="row small">
          <span class="muted">Export</span>
          {Object.entries(formats).map(([name, query]) => (
            <button key={name} type="button" class="plain" onClick={() => run(() => download(route, query))}>
              {name}
            </button>
          ))}
        </div>
      </div>
      {isBusy && <Loading>Exporting everything…</Loading>}
      {fault && <Failure fault={fault} />}
      {warnings.map(({ message, source }) => !source && <Notice key={message}>{sentence(message)}</Notice>)}
      {children}
    </div>
  );
}
