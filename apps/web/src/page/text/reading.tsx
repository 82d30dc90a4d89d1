import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Read, ReadSentence } from "../../api.ts";
import { CopyButton } from "../shared/copy.tsx";
import { count, number, percent } from "../shared/format.ts";
import { Notice } from "../shared/states.tsx";
import { directionOf } from "../trees/direction.ts";
import { SentenceTree } from "../trees/sentence-tree.tsx";
import { Candidates } from "./candidates.tsx";
import { Entities } from "./entities.tsx";
import { chosenFor, LIKELY, type Mark, markingOf, SURE } from "./marks.ts";
import { Passage } from "./passage.tsx";

const FIRST_TREES = 10;

export function Reading({ text, read }: { text: string; read: Read }) {
  const { sentences, foreign } = read;
  const marking = useMemo(() => markingOf(read), [read]);
  const { entities, marks } = marking;
  // Each pick is a new object, so that picking a mention again brings it back into view.
  const [pick, setPick] = useState<{ mark: Mark }>();
  const [isReplaced, setReplaced] = useState(false);
  const picked = isReplaced ? undefined : (pick?.mark ?? marks.find(({ odds }) => odds));
  const onPick = (mark?: Mark) => {
    setPick(mark && { mark });
    setReplaced(false);
  };
  const passage = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (pick) passage.current?.querySelector(".picked")?.scrollIntoView({ block: "nearest" });
  }, [pick]);

  return (
    <div class="stack wide">
      {foreign.length > 0 && (
        <Notice>
          {count(foreign.length, "sentence does", "sentences do")} not look like English. The models know only English,
          so expect wrong trees there, and no links.
        </Notice>
      )}
      {marks.length === 0 && <Notice>There is nothing to link. Try a text with “she”, “it” or “they”.</Notice>}
      <div class="chains">
        {entities.length > 0 && (
          <Entities
            entities={entities}
            picked={picked?.entity}
            onPick={(entity) => onPick(marks.find((mark) => mark.entity === entity))}
          />
        )}
        <section ref={passage} class="passage card" aria-label="Passage">
          {marks.length > 0 && (
            <div class="row spread">
              <label class="inline">
                <input type="checkbox" checked={isReplaced} onChange={() => setReplaced(!isReplaced)} />
                Replace pronouns
              </label>
              {isReplaced ? <CopyButton text={read.replaced} label="Copy the replaced text" /> : <Key />}
            </div>
          )}
          {isReplaced ? <Replaced {...read} /> : <Passage text={text} marks={marks} picked={picked} onPick={onPick} />}
        </section>
        {picked && (
          <section class="dock card" aria-label="The picked mention">
            <Candidates mark={picked} {...marking} onPick={onPick} />
            <SentenceTree nodes={sentences[picked.sentence].drawing} marked={wordsOf(picked)} />
          </section>
        )}
      </div>
      <Trees sentences={sentences} startsOpen={marks.length === 0} />
    </div>
  );
}

/** The words to mark in the tree of a mention's sentence. */
function wordsOf(mark: Mark) {
  const antecedent = chosenFor(mark)?.mention;
  const own = [mark.kind === "pronoun" ? "pronoun" : "mention", mark.word] as const;
  return antecedent?.sentence === mark.sentence ? [own, ["antecedent", antecedent.word] as const] : [own];
}

function Key() {
  return (
    <p class="key muted small">
      <span class="mention sure">sure</span>
      <span class="mention likely">under {percent(SURE)}</span>
      <span class="mention doubtful">under {percent(LIKELY)}</span>
    </p>
  );
}

function Replaced({ replaced, replacements, pronouns }: Read) {
  return (
    <>
      <p class="muted small">
        Replaced {number(replacements)} of {count(pronouns.length, "pronoun")}: those that are at least {percent(SURE)}{" "}
        sure, where a name fits.
      </p>
      <p class="prose" dir={directionOf(replaced)}>
        {replaced}
      </p>
    </>
  );
}

function Trees({ sentences, startsOpen }: { sentences: readonly ReadSentence[]; startsOpen: boolean }) {
  const [shown, setShown] = useState(startsOpen ? FIRST_TREES : 0);
  return (
    <details open={shown > 0} onToggle={({ currentTarget }) => setShown(currentTarget.open ? FIRST_TREES : 0)}>
      <summary>{count(sentences.length, "tree")}</summary>
      <ol class="stack">
        {sentences.slice(0, shown).map(({ text, drawing }, at) => (
          <li key={at} class="card">
            <p class="sentence" dir={directionOf(text)}>
              {text}
            </p>
            <SentenceTree nodes={drawing} />
          </li>
        ))}
        {sentences.length > shown && (
          <li>
            <button type="button" onClick={() => setShown(2 * shown)}>
              Show more trees
            </button>
          </li>
        )}
      </ol>
    </details>
  );
}
