import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { get, useResource } from "../shared/api.ts";
import { loadCharts } from "../shared/charts.tsx";
import { Fold, Form } from "../shared/forms.tsx";
import { Empty, Failure, Loading, Notice } from "../shared/states.tsx";
import { Latest } from "./latest.tsx";
import { baseName, type Subject } from "./subject.ts";
import { Thread } from "./thread.ts";
import { gistOf, Turn } from "./turn.tsx";

/** The question box and its dialogue. The latest answer is right under the box, with earlier ones below it. */
export function Conversation({ subject }: { subject: Subject }) {
  const { source, name } = subject;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [thread] = useState(() => new Thread(JSON.stringify(["dialogue", name, source]), source, redraw));
  const [text, setText] = useState("");
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    loadCharts().catch(() => {});
    return () => thread.leave();
  }, []);

  const { turns, pending, fault, isCutOff } = thread;
  const last = turns.at(-1);
  const isInView = () => box.current?.checkVisibility();
  useLayoutEffect(() => void (isInView() && scrollTo(0, 0)), [turns.length]);
  const ask = async (question: string) => {
    box.current?.focus();
    setText((typed) => (typed === question ? "" : typed));
    if (!(await thread.ask(question))) setText((typed) => typed || question);
  };
  const restart = () => {
    thread.restart();
    box.current?.focus();
  };

  return (
    <div class="stack wide">
      <div class="stack question">
        <Form class="row" onSubmit={() => ask(text)}>
          <input
            ref={box}
            class="grow large"
            aria-label="Question"
            placeholder={last ? "Ask a follow-up" : `Ask about ${baseName(name)}`}
            dir="auto"
            required
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="primary large">
            Ask
          </button>
        </Form>
        <div class="row spread small">
          <div class="grow">
            {pending.length > 0 && (
              <Loading>
                Answering “<bdi>{pending[0]}</bdi>”…
              </Loading>
            )}
          </div>
          {(last || pending.length > 0) && (
            <button type="button" class="plain" onClick={restart}>
              New dialogue
            </button>
          )}
        </div>
      </div>
      {fault && <Failure fault={fault} />}
      {isCutOff && <Notice>The data no longer fits the earlier questions, so this one does not build on them.</Notice>}
      <p class="unseen" role="status">
        {last && gistOf(last)}
      </p>
      {last ? (
        <Latest key={turns.length} {...{ thread, turn: last, subject, ask }} />
      ) : (
        <Starters {...{ subject, ask }} />
      )}
      {turns.length > 1 && (
        <section class="earlier" aria-labelledby="earlier">
          <h3 id="earlier">Earlier</h3>
          {turns
            .slice(0, -1)
            .map((turn, at) => (
              <Fold
                key={at}
                summary={
                  <>
                    <bdi>{turn.text}</bdi> <bdi class="gist">{gistOf(turn)}</bdi>
                  </>
                }
              >
                <Turn turn={turn} source={source} />
              </Fold>
            ))
            .reverse()}
        </section>
      )}
    </div>
  );
}

function Starters({ subject: { source, revision }, ask }: { subject: Subject; ask: (question: string) => void }) {
  const { value } = useResource(revision, (signal) =>
    get<{ suggestions: string[] }>("suggestions", { source }, signal),
  );
  return (
    <Empty title="Ask in plain English">
      <p>Type a question, and then build on it: a follow-up may say “it”, “them” or “only those”.</p>
      <div class="chips">
        {value?.suggestions.map((suggestion) => (
          <button key={suggestion} type="button" dir="auto" onClick={() => ask(suggestion)}>
            {suggestion}
          </button>
        ))}
      </div>
    </Empty>
  );
}
