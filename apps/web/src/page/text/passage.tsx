import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Read, Resolution } from "../../api.ts";
import { directionOf } from "../trees/direction.ts";

const COLOURS = 5;
const SHORT_PHRASE = 4;

interface PassageProps extends Pick<Read, "sentences" | "pronouns"> {
  text: string;
  picked?: Resolution;
  onPick: (resolution: Resolution) => void;
}

/** The text as it was pasted. Mentions of one entity share a colour, and an arrow leaves the pronoun that is picked. */
export function Passage({ text, sentences, pronouns, picked, onPick }: PassageProps) {
  const colourOf = ({ entity }: Resolution) => (entity === null ? "unlinked" : `entity-${entity % COLOURS}`);
  const target = picked && (picked.antecedent ?? picked.link);
  const targetClass = (start: number) => (target && spanOf(target).start === start ? " target" : "");

  // Phrases nest and may be long, so one that is not short and alone is marked by its head word.
  const heads = sentences.map((): number[] => []);
  for (const mention of pronouns.flatMap(({ pronoun, antecedent }) => [pronoun, antecedent ?? pronoun]))
    heads[mention.sentence].push(mention.word);
  const spanOf = ({ sentence, word, first, last }: Resolution["pronoun"]) => {
    const { spans } = sentences[sentence];
    const isAlone = !heads[sentence].some((other) => other !== word && other >= first && other <= last);
    return isAlone && last - first < SHORT_PHRASE
      ? { start: spans[first - 1].start, end: spans[last - 1].end }
      : spans[word - 1];
  };

  const marks = new Map<number, { end: number; element: ComponentChildren }>();
  for (const resolution of pronouns) {
    if (!resolution.antecedent) continue;
    const { start, end } = spanOf(resolution.antecedent);
    const element = (
      <span class={`mention ${colourOf(resolution)}${targetClass(start)}`}>{text.slice(start, end)}</span>
    );
    marks.set(start, { end, element });
  }
  for (const resolution of pronouns) {
    const { start, end } = spanOf(resolution.pronoun);
    const element = (
      <button
        type="button"
        class={`mention ${colourOf(resolution)}${targetClass(start)}`}
        aria-pressed={resolution === picked}
        title={resolution.antecedent?.text}
        onClick={() => onPick(resolution)}
        onFocus={() => onPick(resolution)}
      >
        {text.slice(start, end)}
      </button>
    );
    marks.set(start, { end, element });
  }
  let copied = 0;
  const pieces = [...marks]
    .sort(([a], [b]) => a - b)
    .flatMap(([start, { end, element }]) => {
      // The words of one token may share its span.
      if (start < copied) return [];
      const before = text.slice(copied, start);
      copied = end;
      return [before, element];
    });

  const frame = useRef<HTMLDivElement>(null);
  const [arrow, setArrow] = useState("");
  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => setArrow(arrowIn(target)));
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, [picked]);

  return (
    <div class="passage card">
      <div ref={frame}>
        <p dir={directionOf(text)}>
          {pieces}
          {text.slice(copied)}
        </p>
        <svg aria-hidden="true" class={picked && colourOf(picked)}>
          <path d={arrow} />
        </svg>
      </div>
    </div>
  );
}

/** Runs between the lines, and comes to the antecedent from above if they share a line or from below if not. */
function arrowIn(frame: Element): string {
  const [from, to] = ['[aria-pressed="true"]', ".target"].map((selector) =>
    frame.querySelector(selector)?.getBoundingClientRect(),
  );
  if (!from || !to) return "";
  const { left, top } = frame.getBoundingClientRect();
  const [startX, endX] = [from, to].map((box) => box.left + box.width / 2 - left);
  const side = to.bottom <= from.top ? 1 : -1;
  const [startY, endY] = [from.top - top, (side > 0 ? to.bottom : to.top) - top];
  const turn = Math.sign(endX - startX) * Math.min(7, Math.abs(endX - startX) / 2);
  const lane = endY + side * 11;
  const line = `M${startX} ${startY}V${Math.min(startY, lane + 7)}Q${startX} ${lane} ${startX + turn} ${lane}H${endX - turn}Q${endX} ${lane} ${endX} ${endY}`;
  return `${line}m-4 ${side * 5}l4 ${-side * 5}l4 ${side * 5}`;
}
