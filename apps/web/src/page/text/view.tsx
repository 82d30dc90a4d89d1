import { useState } from "preact/hooks";
import type { Read } from "../../api.ts";
import { post, useResource } from "../shared/api.ts";
import { Form } from "../shared/forms.tsx";
import { Empty, Loaded } from "../shared/states.tsx";
import { keep, recall, useStored } from "../shared/stored.ts";
import { Reading } from "./reading.tsx";

const EXAMPLE =
  "The astronomer built a telescope for his sister. She carried it into the garden every night, and she found eight comets. The king admired her, so he paid her a salary. Her catalogues were so careful that scientists still use them.";

export function TextView() {
  const [draft, setDraft] = useStored("text.draft", "");
  const [sent, setSent] = useState(() => recall<{ text: string }>("text.sent"));
  // Create the `Reading` element once for each submitted text, so that typing does not render it again.
  const reading = useResource(sent, async (signal) => {
    const text = sent?.text ?? "";
    return <Reading key={text} text={text} read={await post<Read>("text", { text }, signal)} />;
  });
  const send = (text: string) => {
    keep("text.sent", { text });
    setSent({ text });
  };
  const readExample = () => {
    setDraft(EXAMPLE);
    send(EXAMPLE);
  };
  return (
    <div class="stack wide">
      <Form class="row" onSubmit={() => send(draft)}>
        <textarea
          class="grow large pasted"
          aria-label="Text"
          placeholder="Paste English text"
          dir="auto"
          required
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" class="primary large" title="Ctrl+Enter">
          Read
        </button>
      </Form>
      {sent ? (
        <Loaded resource={reading} doing="Reading">
          {(shown) => shown}
        </Loaded>
      ) : (
        <Empty title="See who is who in a text">
          <p>Paste up to 100,000 characters. They stay on this machine.</p>
          <div class="chips">
            <button type="button" onClick={readExample}>
              Try an example
            </button>
          </div>
        </Empty>
      )}
    </div>
  );
}
