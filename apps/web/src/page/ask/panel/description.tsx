import { useEffect, useRef, useState } from "preact/hooks";
import type { Description } from "../../../api.ts";
import { get, post, useAction, useResource } from "../../shared/api.ts";
import { CodeBox, Form } from "../../shared/forms.tsx";
import { Failure, Loading } from "../../shared/states.tsx";
import type { Subject } from "../subject.ts";

export function DescriptionDialog({
  subject: { source, onChange },
  onClose,
}: {
  subject: Subject;
  onClose: () => void;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const { value, fault: unread } = useResource(true, (signal) => get<Description>("description", { source }, signal));
  const [edited, setEdited] = useState<string>();
  const { run, fault = unread } = useAction();
  const close = () => dialog.current?.close();
  const save = ({ text, version }: Description) =>
    run(async () => {
      await post("description/save", { source, text: edited ?? text, version });
      onChange();
      close();
    });

  useEffect(() => {
    const box = dialog.current?.querySelector("textarea");
    if (!box || !fault?.line) return;
    const lines = box.value.split("\n").slice(0, fault.line);
    const end = lines.join("\n").length;
    box.setSelectionRange(end - (lines.at(-1) ?? "").length, end);
    box.focus();
    box.scrollTop = (box.scrollHeight * fault.line) / box.value.split("\n").length - box.clientHeight / 2;
  }, [fault]);

  return (
    <dialog
      ref={dialog}
      class="description"
      aria-labelledby="description"
      onClose={onClose}
      // Once the text is edited, ignore Escape, so that a slip does not discard the edit.
      onCancel={(event) => edited !== undefined && event.preventDefault()}
    >
      <Form class="stack" onSubmit={() => value && save(value)}>
        <h2 id="description">What the data means</h2>
        <p class="muted small">
          Give a table or a column a <code>name</code> and <code>synonyms</code>, or make it <code>hidden</code>. Under
          a table’s <code>measures</code>, name a formula: <code>revenue: quantity * unit_price</code>.
        </p>
        {value ? (
          <CodeBox
            label={value.file ?? "Kept until the server stops"}
            value={edited ?? value.text}
            onInput={setEdited}
          />
        ) : (
          !fault && <Loading>Reading it…</Loading>
        )}
        {fault && <Failure fault={fault} />}
        <div class="row">
          <button type="submit" class="primary">
            Save
          </button>
          <button type="button" onClick={close}>
            Cancel
          </button>
        </div>
      </Form>
    </dialog>
  );
}
