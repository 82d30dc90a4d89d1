import { useRef, useState } from "preact/hooks";
import type { AskDetails, Asked, DrawnTurn, Readiness } from "../../api.ts";
import { ApiError, post, useAction } from "../shared/api.ts";
import { Form } from "../shared/forms.tsx";
import { Empty, Failure, Loading } from "../shared/states.tsx";
import { Correct } from "./correct.tsx";
import { gistOf, Notes, Turn } from "./turn.tsx";

export function AskView({ status, refresh }: { status: Readiness<AskDetails>; refresh: () => Promise<void> }) {
  if (status.state === "ready") return <Conversation status={status} refresh={refresh} />;
  if (status.state === "absent") {
    return (
      <Empty title="There is no model to ask">
        <p>Start the server with your database, or with a parser that you have trained.</p>
        <pre>espalier serve --db shop.sqlite</pre>
      </Empty>
    );
  }
  return (
    <Empty title={status.progress === undefined ? "Opening the model" : "Training the sample parser"}>
      <progress aria-label="Progress" value={status.progress} />
      <p role="status">{status.progress !== undefined && "This happens once. "}Meanwhile, try Search or Text.</p>
    </Empty>
  );
}

function Conversation({ status, refresh }: { status: AskDetails; refresh: () => Promise<void> }) {
  const [text, setText] = useState("");
  const [asked, setAsked] = useState<Asked>();
  const [corrected, setCorrected] = useState<DrawnTurn>();
  const { run, fault, isBusy } = useAction();
  const box = useRef<HTMLInputElement>(null);

  const [earlier, last] = [asked?.turns.slice(0, -1) ?? [], asked?.turns.at(-1)];
  const current = corrected ?? last;
  const show = (next?: Asked) => {
    setAsked(next);
    setCorrected(undefined);
    box.current?.focus();
  };
  const ask = (question: string) =>
    run(async () => {
      // A server that was restarted has forgotten the dialogue, so the question opens a new one.
      const reply = await post<Asked>("ask", { text: question, dialogue: asked?.dialogue }).catch((error) =>
        error instanceof ApiError && error.status === 404
          ? post<Asked>("ask", { text: question })
          : Promise.reject(error),
      );
      const before = current && reply.dialogue === asked?.dialogue ? [...earlier, current] : [];
      show({ ...reply, turns: [...before, ...reply.turns] });
      setText((typed) => (typed === question ? "" : typed));
    });

  return (
    <div class="stack wide loaded" aria-busy={isBusy}>
      {isBusy && <Loading>Answering…</Loading>}
      <Form class="row" onSubmit={() => ask(text)}>
        <input
          ref={box}
          class="grow large"
          aria-label="Question"
          placeholder={last ? "Ask a follow-up" : "Ask a question"}
          dir="auto"
          required
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary large">
          Ask
        </button>
      </Form>
      {fault && <Failure fault={fault} />}

      {!asked && (
        <Empty title="Ask in plain English">
          <p>Start from a question that the parser knows. A follow-up may use “it”, “them” or “there”.</p>
          <div class="chips">
            {status.suggestions.map((suggestion) => (
              <button key={suggestion} type="button" dir="auto" onClick={() => ask(suggestion)}>
                {suggestion}
              </button>
            ))}
          </div>
          <Notes notes={status.notes} />
        </Empty>
      )}
      {earlier.length > 0 && (
        <div class="earlier">
          {earlier.map((turn, at) => (
            <details key={at}>
              <summary>
                <bdi>{turn.text}</bdi> <bdi class="gist">{gistOf(turn)}</bdi>
              </summary>
              <Turn turn={turn} />
            </details>
          ))}
        </div>
      )}
      <p class="unseen" role="status">
        {current && gistOf(current)}
      </p>
      {asked && last && current && (
        <article class="stack" aria-label="Latest question">
          <div class="row spread">
            <h2 dir="auto">{current.text}</h2>
            <button type="button" class="plain" onClick={() => show()}>
              New dialogue
            </button>
          </div>
          <Turn turn={current}>
            <Correct
              key={last}
              dialogue={asked.dialogue}
              turn={last}
              form={current.form}
              status={status}
              onCorrected={setCorrected}
              refresh={refresh}
            />
          </Turn>
        </article>
      )}
    </div>
  );
}
