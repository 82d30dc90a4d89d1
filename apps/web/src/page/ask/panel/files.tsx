import { useEffect, useRef, useState } from "preact/hooks";
import type { Uploads } from "../../../api.ts";
import { navigate } from "../../shared/address.tsx";
import { ApiError, post, upload, useAction } from "../../shared/api.ts";
import { Failure, Loading } from "../../shared/states.tsx";
import { baseName } from "../subject.ts";

/** The code pages in which spreadsheets save plain "CSV". */
const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

interface FilesProps {
  uploads: Uploads;
  /** The name of the source that the server was started with, if it is open. */
  own?: string;
  source?: string;
  pick: (source: string | null) => void;
  onChange: () => void;
}

/** Calls `onDrop` with files dropped on the window, and returns whether files are being dragged over it. */
function useDrop(onDrop: (files: readonly File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    const controller = new AbortController();
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || event.relatedTarget !== null);
      if (event.type === "drop") latest.current([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, listener, controller);
    return () => controller.abort();
  }, []);
  return isOver;
}

export function Files({ uploads: { names, folder, extensions, maxBytes }, own, source, pick, onChange }: FilesProps) {
  const { run, fault, isBusy } = useAction();
  const [tried, setTried] = useState<File>();
  const [doomed, setDoomed] = useState<string>();
  const chooser = useRef<HTMLInputElement>(null);
  const limit = `${maxBytes / 2 ** 20} MB`;
  const add = (files: readonly File[], encoding?: string) =>
    run(async () => {
      for (const file of files) {
        setTried(file);
        if (file.size > maxBytes) {
          const remedy = "Start the server on the file itself: espalier serve --db FILE.";
          throw new ApiError(413, { problem: `${file.name} is larger than ${limit}.`, remedy });
        }
        const contents = encoding ? new TextDecoder(encoding).decode(await file.arrayBuffer()) : file;
        await upload("uploads/add", { name: file.name }, contents);
        pick(file.name);
        onChange();
      }
    });
  const isOver = useDrop((files) => {
    navigate("/");
    add(files);
  });
  const remove = () =>
    run(async () => {
      setTried(undefined);
      await post("uploads/remove", { name: source });
      setDoomed(undefined);
      pick(null);
      onChange();
    });

  // Scroll an error into view, since on a phone this panel is far below the question.
  const section = useRef<HTMLElement>(null);
  useEffect(() => void (fault && section.current?.scrollIntoView({ block: "nearest" })), [fault]);
  const isUndecoded = tried && fault?.code === "encoding";
  return (
    <section ref={section} class="stack" aria-labelledby="data" aria-busy={isBusy}>
      {isOver && <div class="drop">Drop the file to ask about it</div>}
      <div class="row spread">
        <h2 id="data">Data</h2>
        <button type="button" class="plain" onClick={() => chooser.current?.click()}>
          Add a file
        </button>
        <input
          ref={chooser}
          type="file"
          hidden
          multiple
          accept={extensions.join()}
          onChange={({ currentTarget }) => {
            add([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
      </div>
      {names.length > 0 || source ? (
        <select aria-label="Source" value={source ?? ""} onChange={(event) => pick(event.currentTarget.value || null)}>
          {(own || !source) && <option value="">{own ? baseName(own) : "Opening…"}</option>}
          {[...new Set([...names, source ?? []].flat())].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      ) : (
        own && <strong title={own}>{baseName(own)}</strong>
      )}
      {isBusy && tried && <Loading>Reading {tried.name}…</Loading>}
      {fault && <Failure fault={isUndecoded ? { ...fault, remedy: "Say which alphabet it has." } : fault} />}
      {isUndecoded && (
        <select aria-label="Encoding" value="" onChange={(event) => add([tried], event.currentTarget.value)}>
          <option value="" disabled>
            Read it as…
          </option>
          {Object.entries(ENCODINGS).map(([encoding, name]) => (
            <option key={encoding} value={encoding}>{`${name} (${encoding})`}</option>
          ))}
        </select>
      )}
      {source === undefined ? (
        <p class="muted small">Drop a CSV, Excel or SQLite file of up to {limit} anywhere on this page.</p>
      ) : doomed === source ? (
        <p class="row small">
          Delete the server’s copy, with its lessons and description?
          <button type="button" onClick={remove}>
            Delete
          </button>
          <button type="button" class="plain" onClick={() => setDoomed(undefined)}>
            Keep it
          </button>
        </p>
      ) : (
        <p class="row spread muted small">
          <span title={folder}>The server keeps a copy.</span>
          <button type="button" class="plain" onClick={() => setDoomed(source)}>
            Remove
          </button>
        </p>
      )}
    </section>
  );
}
