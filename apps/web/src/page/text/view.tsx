import { useState } from "preact/hooks";
import type { Read } from "../../api.ts";
import { post, useResource } from "../shared/api.ts";
import { count } from "../shared/format.ts";
import { Form } from "../shared/forms.tsx";
import { Empty, Loaded, Notice } from "../shared/states.tsx";
import { directionOf } from "../trees/direction.ts";
import { SentenceTree } from "../trees/sentence-tree.tsx";
import { Candidates } from "./candidates.tsx";
import { Passage } from "./passage.tsx";

const EXAMPLE =
  "The astronomer built a telescope for his sister. She carried it into the garden every night, and she found eight comets. The king admired her, so he paid her a salary. Her catalogues were so careful that scientists still use them.";
const FIRST_TREES = 10;

export function TextView() {
  const [draft, setDraft] = useState("");
  const [sent, setSent] = useState<{ text: string }>();
  const read = useResource(sent, async (signal) => ({
    ...(await post<Read>("text", { ...sent }, signal)),
    text: sent?.text ?? "",
  }));
  const readExample = () => {
    setDraft(EXAMPLE);
    setSent({ text: EXAMPLE });
  };
  return (
    <div class="stack wide">
      <Form class="row" onSubmit={() => setSent({ text: draft })}>
        <textarea
          class="grow large prose"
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
        <Loaded resource={read} doing="Reading">
          {(result) => <Reading key={result.text} {...result} />}
        </Loaded>
      ) : (
        <Empty title="See a text’s trees and pronouns">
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

function Reading({ text, sentences, pronouns, foreign }: Read & { text: string }) {
  const [picked, pick] = useState(pronouns.at(0));
  const [shown, setShown] = useState(FIRST_TREES);
  const marksIn = (sentence: number) =>
    Object.entries({ pronoun: picked?.pronoun, antecedent: picked?.antecedent }).flatMap(([name, mention]) =>
      mention?.sentence === sentence ? [[name, mention.word] as const] : [],
    );
  return (
    <div class="stack wide">
      {foreign.length > 0 && (
        <Notice>
          {count(foreign.length, "sentence does", "sentences do")} not look like English. The models know only English,
          so expect wrong trees there, and no links.
        </Notice>
      )}
      <div class="links-and-candidates">
        <Passage text={text} sentences={sentences} pronouns={pronouns} picked={picked} onPick={pick} />
        {picked ? (
          <Candidates resolution={picked} />
        ) : (
          <p class="muted">There is no pronoun to link. Try a text with “she”, “it” or “they”.</p>
        )}
      </div>
      <div>
        <h3>{count(sentences.length, "tree")}</h3>
        <ol class="hits stack">
          {sentences.slice(0, shown).map((sentence, at) => (
            <li key={at} class="card">
              <p class="sentence" dir={directionOf(sentence.text)}>
                {sentence.text}
              </p>
              <SentenceTree nodes={sentence.drawing} marked={marksIn(at)} />
            </li>
          ))}
        </ol>
      </div>
      {sentences.length > shown && (
        <button type="button" onClick={() => setShown(2 * shown)}>
          Show more trees
        </button>
      )}
    </div>
  );
}
