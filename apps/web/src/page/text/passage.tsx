import type { ComponentChildren } from "preact";
import { percent } from "../shared/format.ts";
import { directionOf } from "../trees/direction.ts";
import { certaintyOf, chosenFor, hueOf, type Mark } from "./marks.ts";

interface PassageProps {
  text: string;
  marks: readonly Mark[];
  picked?: Mark;
  onPick: (mark: Mark) => void;
}

/** The text as it was pasted, with each mention marked. */
export function Passage({ text, marks, picked, onPick }: PassageProps) {
  let next = 0;
  /**
   * Renders `text.slice(from, to)` with the mentions that start in it. A mention that runs past `to` is cut off there.
   */
  function piecesOf(from: number, to: number): ComponentChildren[] {
    const pieces: ComponentChildren[] = [];
    let copied = from;
    while (next < marks.length && marks[next].start < to) {
      const mark = marks[next++];
      const end = Math.min(mark.end, to);
      pieces.push(
        text.slice(copied, mark.start),
        <Mention mark={mark} picked={picked} onPick={onPick}>
          {piecesOf(mark.start, end)}
        </Mention>,
      );
      copied = end;
    }
    return [...pieces, text.slice(copied, to)];
  }
  return (
    <p class="prose" dir={directionOf(text)}>
      {piecesOf(0, text.length)}
    </p>
  );
}

type MentionProps = Pick<PassageProps, "picked" | "onPick"> & { mark: Mark; children: ComponentChildren };

/**
 * One marked mention. Mentions nest and buttons cannot, so only the number at its end is a button. CSS draws that
 * number, to keep it out of copied text.
 */
function Mention({ mark, picked, onPick, children }: MentionProps) {
  const { text, entity, odds } = mark;
  const chosen = chosenFor(mark);
  const state = mark === picked ? "picked" : entity && entity === picked?.entity ? "in-chain" : "";
  const pick = (event: Event) => {
    event.stopPropagation();
    onPick(mark);
  };
  return (
    // biome-ignore lint/a11y: a larger target for the pointer; the button inside serves the keyboard
    <span class={`mention ${hueOf(entity)} ${certaintyOf(mark)} ${state}`} onClick={pick}>
      {children}
      <span class="tail">
        <button
          type="button"
          class="number"
          data-number={entity?.number}
          tabIndex={odds ? 0 : -1}
          aria-label={`${text}: ${entity?.name ?? "no link"}${chosen ? `, ${percent(chosen.probability)}` : ""}`}
          aria-pressed={mark === picked}
          onFocus={(event) => event.currentTarget.matches(":focus-visible") && onPick(mark)}
        />
      </span>
    </span>
  );
}
