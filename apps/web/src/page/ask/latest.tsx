import { useState } from "preact/hooks";
import type { Choice, Corrected, Example } from "../../api.ts";
import { ApiError, useAction } from "../shared/api.ts";
import { percent } from "../shared/format.ts";
import { CodeBox, Fold, Form } from "../shared/forms.tsx";
import { Failure } from "../shared/states.tsx";
import type { Subject } from "./subject.ts";
import { Teach } from "./teach.tsx";
import { type KeptTurn, readingsOf, type Thread } from "./thread.ts";
import { Turn } from "./turn.tsx";

interface LatestProps {
  thread: Thread;
  turn: KeptTurn;
  subject: Subject;
  ask: (question: string) => void;
}

function refusalOf({ turn: { form, reason = "" } }: Corrected): ApiError {
  const problem = `${form === null ? "that is not understood either" : "that has no answer"}: ${reason.replace(/\.?$/, ".")}`;
  return new ApiError(400, { problem, remedy: "The question stands as it was." });
}

/** The latest turn, with controls to correct it. A correction is shown first, and taught only if the user confirms. */
export function Latest({ thread, turn, subject, ask }: LatestProps) {
  const [example, setExample] = useState<Example>();
  const { run, fault, isBusy } = useAction();
  const correct = (how: "amend" | "reword", fields: object) =>
    run(async () => {
      const corrected = await thread.correct(how, fields);
      if (!corrected.isApplied) throw refusalOf(corrected);
      setExample(corrected.example);
    });
  const pick = ({ form }: Choice) => correct("amend", { form });
  const { form, choices = [], nearest, statement } = turn;
  const others = readingsOf(turn).filter(
    (it) => it.form !== form && !choices.some((choice) => choice.form === it.form),
  );

  const offers = (
    <>
      <Readings legend={form === null ? "Pick a reading" : "Or did you mean"} readings={choices} pick={pick} />
      {nearest && (
        <div class="stack nearest">
          <span class="muted small">The nearest question that works</span>
          <div class="chips">
            <button type="button" dir="auto" onClick={() => ask(nearest)}>
              {nearest}
            </button>
          </div>
        </div>
      )}
      {example && <Teach key={example} example={example} subject={subject} />}
    </>
  );
  return (
    <article class="stack" aria-label="Latest question" aria-busy={isBusy}>
      <h2 dir="auto">{turn.text}</h2>
      <Turn turn={turn} source={subject.source} offers={offers}>
        <Fold class="correct" summary={form === null ? "Say what you meant" : "Not what you meant?"}>
          <div class="stack">
            <Readings legend="Other readings" readings={others} pick={pick} />
            <Reword onSubmit={(text) => correct("reword", { text })} />
            <Edit
              key={form}
              noun={subject.isShipped ? "SQL" : "form"}
              initial={(subject.isShipped ? statement : (form ?? turn.alternatives[0]?.form)) ?? ""}
              onSubmit={(edited) => correct("amend", { form: edited })}
            />
          </div>
        </Fold>
        {fault && <Failure fault={fault} />}
      </Turn>
    </article>
  );
}

function Readings(props: { legend: string; readings: readonly Choice[]; pick: (reading: Choice) => void }) {
  if (props.readings.length === 0) return null;
  return (
    <fieldset class="readings">
      <legend>{props.legend}</legend>
      {props.readings.map((reading) => (
        <button key={reading.form} type="button" title={reading.form} onClick={() => props.pick(reading)}>
          <bdi>{reading.description}</bdi>
          <span class="muted small">{percent(reading.confidence)}</span>
        </button>
      ))}
    </fieldset>
  );
}

function Reword({ onSubmit }: { onSubmit: (text: string) => void }) {
  const [text, setText] = useState("");
  return (
    <Form class="row" onSubmit={() => onSubmit(text)}>
      <label class="grow">
        Say it in other words
        <input dir="auto" required value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <button type="submit">Reword</button>
    </Form>
  );
}

function Edit({ noun, initial, onSubmit }: { noun: string; initial: string; onSubmit: (text: string) => void }) {
  const [text, setText] = useState(initial);
  return (
    <Form class="row" onSubmit={() => onSubmit(text)}>
      <CodeBox label={`Edit the ${noun}`} value={text} onInput={setText} />
      <button type="submit">Use {noun}</button>
    </Form>
  );
}
