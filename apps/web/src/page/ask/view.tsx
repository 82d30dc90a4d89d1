import { useReducer } from "preact/hooks";
import type { AskDetails, Readiness, Uploads } from "../../api.ts";
import { get, useResource } from "../shared/api.ts";
import { Empty } from "../shared/states.tsx";
import { useStored } from "../shared/stored.ts";
import { Conversation } from "./conversation.tsx";
import { Files } from "./panel/files.tsx";
import { Lessons } from "./panel/lessons.tsx";
import { Tables } from "./panel/tables.tsx";
import type { Subject } from "./subject.ts";

export function AskView({ status }: { status: Readiness<AskDetails> }) {
  const [revision, onChange] = useReducer<number, void>((count) => count + 1, 1);
  const [picked, pick] = useStored<string | null>("source", null);
  const { value: uploads, fault } = useResource(revision, (signal) => get<Uploads>("uploads", {}, signal));
  if (!uploads && !fault) return null;

  const source = picked ?? (status.state === "absent" ? uploads?.names[0] : undefined);
  const own = status.state === "ready" ? status : undefined;
  const details = source === undefined ? own : { name: source, isShipped: true };
  const subject: Subject | undefined = details && { ...details, source, revision, onChange };
  const key = JSON.stringify([source, subject?.name]);
  return (
    <div class="asking">
      {subject ? <Conversation key={key} subject={subject} /> : <Unready status={status} />}
      <aside class="stack wide panel" aria-label="Data and lessons">
        {uploads && <Files {...{ uploads, own: own?.name, source, pick, onChange }} />}
        {subject && (
          <div key={key} class="stack wide">
            <Tables subject={subject} />
            <Lessons subject={subject} />
          </div>
        )}
      </aside>
    </div>
  );
}

function Unready({ status }: { status: Readiness<AskDetails> }) {
  if (status.state !== "loading") {
    return (
      <Empty title="Drop a file here to ask about it">
        <p>It may be a CSV, Excel or SQLite file. Or start the server on your database:</p>
        <pre>espalier serve --db shop.sqlite</pre>
      </Empty>
    );
  }
  return (
    <Empty title={status.progress === undefined ? "Opening the model" : "Training the sample parser"}>
      <progress aria-label="Progress" value={status.progress} />
      <p role="status">
        {status.progress !== undefined && "This happens once. "}Meanwhile, drop a file of your own here, or try Search
        or Text.
      </p>
    </Empty>
  );
}
