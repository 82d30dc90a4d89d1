import { useEffect, useRef, useState } from "preact/hooks";
import type { AskDetails, Corrected, DrawnTurn, Example, Saved } from "../../api.ts";
import { post, useAction } from "../shared/api.ts";
import { percent } from "../shared/format.ts";
import { Form } from "../shared/forms.tsx";
import { Failure, Loading } from "../shared/states.tsx";

interface CorrectProps {
  dialogue: string;
  /** As it was first understood, so that its readings stay on offer after one is tried. */
  turn: DrawnTurn;
  /** The form that it has now. */
  form: string | null;
  status: AskDetails;
  onCorrected: (turn: DrawnTurn) => void;
  refresh: () => Promise<void>;
}

/** A correction is shown first, with its answer, and is taught only when the user agrees with it. */
export function Correct({ dialogue, turn, form, status, onCorrected, refresh }: CorrectProps) {
  const [wording, setWording] = useState("");
  const [edited, setEdited] = useState(turn.form ?? turn.alternatives[0]?.form ?? "");
  const [offer, setOffer] = useState<{ example?: Example }>();
  const { run, fault, isBusy } = useAction();
  const correct = (how: "amend" | "reword", fields: object, isLesson = true) =>
    run(async () => {
      const corrected = await post<Corrected>(how, { dialogue, ...fields });
      onCorrected(corrected.turn);
      setEdited(corrected.turn.form ?? edited);
      setOffer(isLesson && corrected.turn.form !== null ? corrected : undefined);
    });

  const readings = turn.choices?.map((choice) => ({ ...choice, reading: choice.description })) ?? turn.alternatives;
  return (
    <div class="stack" aria-busy={isBusy}>
      {offer?.example && <Lesson key={offer} example={offer.example} status={status} refresh={refresh} />}
      {offer && !offer.example && (
        <p class="muted small">What was wrong here came from an earlier question, so there is nothing to teach.</p>
      )}
      <details class="correct" open={turn.form === null}>
        <summary>{turn.form === null ? "Say what you meant" : "Not what you meant?"}</summary>
        <div class="stack">
          {readings.length > 0 && (
            <fieldset class="readings">
              <legend>{turn.choices ? "Pick the one that you meant" : "Pick a reading"}</legend>
              {readings.map((reading) => (
                <button
                  key={reading.form}
                  type="button"
                  aria-pressed={reading.form === form}
                  title={reading.form}
                  // Which namesake was meant this time says nothing of the next.
                  onClick={() => correct("amend", { form: reading.form }, !turn.choices)}
                >
                  <bdi>{reading.reading ?? reading.form}</bdi>
                  <span class="muted small">{percent(reading.confidence)}</span>
                </button>
              ))}
            </fieldset>
          )}
          <Form class="row" onSubmit={() => correct("reword", { text: wording })}>
            <label class="grow">
              Say it in other words
              <input dir="auto" required value={wording} onInput={(event) => setWording(event.currentTarget.value)} />
            </label>
            <button type="submit">Reword</button>
          </Form>
          <Form class="row" onSubmit={() => correct("amend", { form: edited })}>
            <label class="grow">
              Edit the form
              <textarea
                class="code"
                required
                spellcheck={false}
                value={edited}
                onInput={(event) => setEdited(event.currentTarget.value)}
              />
            </label>
            <button type="submit">Use form</button>
          </Form>
          {fault && <Failure fault={fault} />}
        </div>
      </details>
    </div>
  );
}

function Lesson({ example, status, refresh }: { example: Example } & Pick<CorrectProps, "status" | "refresh">) {
  const [saved, setSaved] = useState<Saved>();
  const { run, fault } = useAction();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  const teach = () =>
    run(async () => {
      const receipt = await post<Saved>("teach", example);
      await refresh();
      setSaved(receipt);
    });
  return (
    <div class="lesson stack" aria-live="polite">
      {saved ? (
        <>
          <p>
            {saved.file ? "Saved to " : "Kept until the server stops. To save lessons, start it with "}
            <code>{saved.file ?? "--lessons FILE"}</code>
          </p>
          {status.teaching > 0 ? (
            <Loading>Learning it. You can go on asking.</Loading>
          ) : status.teachingError ? (
            <Failure fault={status.teachingError} />
          ) : (
            <strong>Learned. Try it with another name.</strong>
          )}
        </>
      ) : (
        <>
          <p>
            Is this what “<bdi>{example.utterance}</bdi>” means?
          </p>
          <button ref={button} type="button" class="primary" onClick={teach}>
            Yes, teach it
          </button>
          {fault && <Failure fault={fault} />}
        </>
      )}
    </div>
  );
}
