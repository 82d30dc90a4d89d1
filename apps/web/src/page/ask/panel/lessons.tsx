import { useState } from "preact/hooks";
import type { Example, Lesson, Saved } from "../../../api.ts";
import { get, post, save, useAction, useResource } from "../../shared/api.ts";
import { sentence } from "../../shared/format.ts";
import { CodeBox, Fold, Form } from "../../shared/forms.tsx";
import { Failure, Loading } from "../../shared/states.tsx";
import { baseName, type Subject } from "../subject.ts";
import { Learned, teach } from "../teach.tsx";

const FIRST_LISTED = 8;

const exampleOf = ({ utterance, form, after }: Lesson): Example => ({ utterance, form, after });

export function Lessons({ subject }: { subject: Subject }) {
  const { source, revision, onChange } = subject;
  const listing = useResource(revision, (signal) => get<{ lessons: Lesson[] }>("lessons", { source }, signal));
  const { run, fault = listing.fault, isBusy } = useAction();
  const [listed, setListed] = useState(FIRST_LISTED);
  const { lessons = [] } = listing.value ?? {};
  const undo = (lesson: Lesson) => run(() => post("lessons/undo", { ...exampleOf(lesson), source }).then(onChange));
  const exportAll = () => save(new Blob(lessons.map((it) => `${JSON.stringify(exampleOf(it))}\n`)), "lessons.jsonl");
  return (
    <section class="stack lessons" aria-labelledby="lessons" aria-busy={isBusy}>
      <div class="row spread">
        <h2 id="lessons">Lessons</h2>
        {lessons.length > 0 && (
          <button type="button" class="plain" onClick={exportAll}>
            Export
          </button>
        )}
      </div>
      {isBusy && <Loading>Forgetting it…</Loading>}
      {fault && <Failure fault={fault} />}
      {lessons.length === 0 && <p class="muted small">Correct an answer, and it can be taught to everyone here.</p>}
      <ul class="stack">
        {lessons
          .toReversed()
          .slice(0, listed)
          .map((lesson, at) => (
            <li key={at}>
              <bdi>{lesson.utterance}</bdi>
              {lesson.canUndo ? (
                <button
                  type="button"
                  class="plain"
                  aria-label={`Undo ${lesson.utterance}`}
                  onClick={() => undo(lesson)}
                >
                  Undo
                </button>
              ) : (
                <span class="muted small">{[baseName(lesson.file ?? ""), lesson.line].filter(Boolean).join(":")}</span>
              )}
              <span class={lesson.problem ? "small problem" : "small muted"} dir="auto" title={lesson.form}>
                {lesson.after && "As a follow-up: "}
                {lesson.problem ? `Left out. ${sentence(lesson.problem)}` : (lesson.reading ?? lesson.form)}
              </span>
            </li>
          ))}
      </ul>
      {lessons.length > listed && (
        <button type="button" class="plain" onClick={() => setListed(lessons.length)}>
          Show all {lessons.length}
        </button>
      )}
      <Fold summary="Add a lesson">
        <NewLesson subject={subject} />
      </Fold>
    </section>
  );
}

function NewLesson({ subject }: { subject: Subject }) {
  const [example, setExample] = useState({ utterance: "", form: "" });
  const [saved, setSaved] = useState<Saved>();
  const { run, fault, isBusy } = useAction();
  const submit = () =>
    run(async () => {
      setSaved(undefined);
      setSaved(await teach(example, subject));
      setExample({ utterance: "", form: "" });
    });
  return (
    <Form class="stack" onSubmit={submit}>
      <label>
        When someone asks
        <input
          dir="auto"
          required
          value={example.utterance}
          onInput={(event) => setExample({ ...example, utterance: event.currentTarget.value })}
        />
      </label>
      <CodeBox
        label={subject.isShipped ? "Run this SQL" : "Use this form"}
        value={example.form}
        onInput={(form) => setExample({ ...example, form })}
      />
      <button type="submit">Teach</button>
      <div class="small" aria-live="polite">
        {isBusy && <Loading>Learning it…</Loading>}
        {saved && <Learned {...saved} />}
      </div>
      {fault && <Failure fault={fault} />}
    </Form>
  );
}
