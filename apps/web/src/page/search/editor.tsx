import type { Checked } from "../../api.ts";
import { get, useResource } from "../shared/api.ts";
import { sentence } from "../shared/format.ts";
import { Failure, Notice } from "../shared/states.tsx";
import { highlight, type Underline } from "./highlight.ts";
import type { Notes } from "./query.ts";

const PAUSE_MS = 350;

/** Checks a request whenever the typing pauses. */
export function useCheck(request: string) {
  return useResource(request.trim() && request, async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return get<Checked>("check", { request }, signal);
  });
}

interface EditorProps {
  request: string;
  check: ReturnType<typeof useCheck>;
  /** The errors and warnings from the last search, which may arrive before those of `check`. */
  notes: Notes;
  onInput: (request: string) => void;
}

/** The request editor: a transparent text area over a highlighted copy of its text, which also sets its height. */
export function Editor({ request, check, notes, onInput }: EditorProps) {
  const { value, isLoading } = check;
  const fault = check.fault ?? (notes.fault?.source === request.trim() ? notes.fault : undefined);
  const warnings = (!isLoading && value?.warnings) || [];
  const underlines: Underline[] = fault?.span
    ? [{ ...fault.span, style: "error" }]
    : warnings.map(({ span }) => ({ ...span, style: "warning" }));
  return (
    <>
      <div class="editor">
        <pre aria-hidden="true">
          {highlight(request, underlines).map(({ text, style }, at) => (
            <span key={at} class={style}>
              {text}
            </span>
          ))}
        </pre>
        <textarea
          aria-label="Request"
          aria-invalid={fault?.span !== undefined}
          placeholder={'pattern { V [lemma="give"]; V -[obj]-> O }'}
          required
          spellcheck={false}
          autocapitalize="off"
          value={request}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </div>
      {fault?.span && <Failure fault={fault} />}
      {warnings.map(({ message, span }) => (
        <Notice key={span.start}>{sentence(message)}</Notice>
      ))}
    </>
  );
}
