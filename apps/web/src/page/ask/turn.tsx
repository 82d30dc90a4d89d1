import type { ComponentChildren } from "preact";
import type { DrawnTurn } from "../../api.ts";
import { percent, sentence } from "../shared/format.ts";
import { Meter } from "../shared/forms.tsx";
import { Notice } from "../shared/states.tsx";
import { AnswerTable, cellText } from "./answer.tsx";
import { FormDrawing } from "./form-tree.tsx";

const quoted = (words: readonly string[]) => words.map((word) => `“${word}”`).join(", ");

/** One line for a turn that is folded away. */
export function gistOf({ answer, form, reading }: DrawnTurn): string {
  if (!answer) return form === null ? "not understood" : (reading ?? form);
  const first = answer.slice(0, 4).map((row) => row.map(cellText).join(" "));
  return answer.length === 0 ? "no rows" : first.join(", ") + (answer.length > first.length ? ", …" : "");
}

export function Notes({ notes = [] }: { notes?: readonly string[] }) {
  return notes.map((note) => (
    <p key={note} class="muted small" dir="auto">
      {note}
    </p>
  ));
}

/** `children` are the ways to correct it. */
export function Turn({ turn, children }: { turn: DrawnTurn; children?: ComponentChildren }) {
  const { text, resolved, form, tree, reading, confidence, reason, answer, readAs, nearMatches = [] } = turn;
  const unknownWords = turn.unknownWords.filter((unknown) => !readAs.some(({ word }) => word === unknown));
  return (
    <div class="turn">
      <div class="stack">
        {resolved !== text && (
          <p class="muted">
            Taken as: <bdi>{resolved}</bdi>
          </p>
        )}
        {form !== null && (
          <div>
            <h3>Reading</h3>
            <p class="reading" dir="auto">
              {reading ?? <code>{form}</code>}
            </p>
            <p class="row muted small">
              <Meter share={confidence} /> {percent(confidence)} sure
              {readAs.length > 0 && (
                <span>Read {readAs.map(({ word, as }) => `${quoted([word])} as ${quoted([as])}`).join(", ")}</span>
              )}
              {unknownWords.length > 0 && <span>New words: {quoted(unknownWords)}</span>}
            </p>
          </div>
        )}
        {reason && (
          <Notice>
            <strong>{form === null ? "Not understood." : "No answer."}</strong> {sentence(reason).replace(/\.?$/, ".")}
            {nearMatches.length > 0 && ` Did you mean ${quoted(nearMatches)}?`}
          </Notice>
        )}
        {answer && (
          <div>
            <h3>Answer</h3>
            <AnswerTable key={form} rows={answer} columns={turn.columns} />
            <Notes notes={turn.notes} />
          </div>
        )}
        {form !== null && turn.sql === undefined && (
          <p class="muted small">
            For answers, start the server with <code>--db</code>.
          </p>
        )}
        {children}
      </div>
      {tree && (
        <div class="stack">
          <div class="card form">
            <h3>Logical form</h3>
            <FormDrawing tree={tree} links={turn.links} />
            <code>{form}</code>
          </div>
          <Grounds turn={turn} />
        </div>
      )}
    </div>
  );
}

function Grounds({ turn: { sql, parameters, precedents, links } }: { turn: DrawnTurn }) {
  const values = Object.values(parameters ?? {});
  return (
    <div>
      {precedents.length > 0 && (
        <details open>
          <summary>Precedents</summary>
          <ul class="precedents">
            {precedents.map(({ utterance, form, shared }) => (
              <li key={form}>
                <span dir="auto">{utterance}</span>
                <code title={form}>{shared.join("  ") || form}</code>
              </li>
            ))}
          </ul>
        </details>
      )}
      {sql && (
        <details>
          <summary>SQL</summary>
          <pre>{sql}</pre>
          {values.length > 0 && <pre>{JSON.stringify(parameters)}</pre>}
        </details>
      )}
      {links.length > 0 && (
        <details>
          <summary>Words and predicates</summary>
          <table class="links">
            <tbody>
              {links.map(({ symbol, words }, at) => (
                <tr key={at}>
                  <td dir="auto">{words.join(" ") || "—"}</td>
                  <td>
                    <code>{symbol}</code>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
    </div>
  );
}
