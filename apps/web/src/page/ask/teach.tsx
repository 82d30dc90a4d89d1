import { useEffect, useRef, useState } from "preact/hooks";
import type { Example, Saved } from "../../api.ts";
import { post, useAction } from "../shared/api.ts";
import { Failure, Loading } from "../shared/states.tsx";
import type { Subject } from "./subject.ts";

/** Saves a lesson. Resolves once the server has learned it, and checked that its question now gets that meaning. */
export const teach = (example: Example, { source, onChange }: Subject) =>
  // Refresh even on failure: a lesson that fails the check is still saved, and must be listed.
  post<Saved>("teach", { ...example, source, wait: true }).finally(onChange);

export function Learned({ file }: Saved) {
  return (
    <p>
      <strong>Learned.</strong> The question now works.{" "}
      {file ? "It is saved in " : "It lasts until the server stops. To keep it, export it, or start the server with "}
      <code>{file ?? "--lessons FILE"}</code>
    </p>
  );
}

export function Teach({ example, subject }: { example: Example; subject: Subject }) {
  const [saved, setSaved] = useState<Saved>();
  const { run, fault, isBusy } = useAction();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div class="lesson row spread" aria-live="polite">
      {saved ? (
        <Learned {...saved} />
      ) : isBusy ? (
        <Loading>Learning it. You can go on asking.</Loading>
      ) : (
        <>
          <p>
            Is this what “<bdi>{example.utterance}</bdi>” means
            {example.after && ", as a follow-up to the question before"}?
          </p>
          <button
            ref={button}
            type="button"
            class="primary"
            onClick={() => run(async () => setSaved(await teach(example, subject)))}
          >
            Yes, teach it
          </button>
          {fault && <Failure fault={fault} />}
        </>
      )}
    </div>
  );
}
