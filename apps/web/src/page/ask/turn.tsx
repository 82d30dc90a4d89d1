import type { ComponentChildren } from "preact";
import { count, percent, sentence } from "../shared/format.ts";
import { Meter } from "../shared/forms.tsx";
import { Notice } from "../shared/states.tsx";
import { Answer } from "./answer/answer.tsx";
import { formatsOf } from "./answer/cells.ts";
import { Grounds } from "./grounds.tsx";
import type { KeptTurn } from "./thread.ts";

const GIST_ROWS = 3;

const quoted = (words: readonly string[]) => words.map((word) => `“${word}”`).join(", ");

/** A one-line summary of a turn's answer, for a collapsed turn and for screen readers. */
export function gistOf({
  answer,
  kinds,
  rowCount = answer?.length,
  form,
  reading,
  reason,
  isDoubtful,
}: KeptTurn): string {
  if (form === null) return "not understood";
  if (rowCount === undefined) return reason ? "no answer" : (reading ?? form);
  const isShort = answer && answer.length > 0 && answer.length <= GIST_ROWS && answer[0].length <= 2;
  const formats = isShort ? formatsOf(answer, kinds) : [];
  const rows = isShort ? answer.map((row) => row.map((cell, at) => formats[at].text(cell)).join(": ")) : undefined;
  return (rows?.join("; ") ?? count(rowCount, "row")) + (isDoubtful ? " (a guess)" : "");
}

interface TurnProps {
  turn: KeptTurn;
  source?: string;
  /** Alternatives to show with the turn: other interpretations to pick, or a similar question to ask. */
  offers?: ComponentChildren;
  /** The controls for correcting the turn. */
  children?: ComponentChildren;
}

export function Turn({ turn, source, offers, children }: TurnProps) {
  const { text, resolved, form, isDoubtful } = turn;
  return (
    <div class={isDoubtful ? "turn doubtful stack" : "turn stack"}>
      {resolved !== text && (
        <p class="muted">
          Taken as: <bdi>{resolved}</bdi>
        </p>
      )}
      {form === null ? <Abstention turn={turn} /> : <Reading turn={turn} />}
      {offers}
      {form !== null && turn.sql !== undefined && <Answer key={form} turn={turn} source={source} />}
      {form !== null && turn.sql === undefined && (
        <p class="muted small">
          For answers, start the server with <code>--db</code>.
        </p>
      )}
      <div class="folds">
        {children}
        <Grounds turn={turn} />
      </div>
    </div>
  );
}

function Reading({ turn }: { turn: KeptTurn }) {
  const { form, reading, confidence, isDoubtful, offered, readAs } = turn;
  const unknownWords = turn.unknownWords.filter((unknown) => !readAs.some(({ word }) => word === unknown));
  return (
    <div class="understood">
      {isDoubtful && <strong>This is a guess. Check that it is what you meant:</strong>}
      <p class="reading" dir="auto">
        {reading ?? <code>{form}</code>}
      </p>
      <p class="row muted small">
        {offered && confidence === 1 ? (
          "As you corrected it"
        ) : (
          <span>
            <Meter share={confidence} /> {percent(confidence)} sure
          </span>
        )}
        {readAs.length > 0 && (
          <span>Read {readAs.map(({ word, as }) => `${quoted([word])} as ${quoted([as])}`).join(", ")}</span>
        )}
        {unknownWords.length > 0 && <span>Nothing was found for {quoted(unknownWords)}</span>}
      </p>
    </div>
  );
}

function Abstention({ turn: { reason = "", choices = [], unknownWords, nearMatches = [] } }: { turn: KeptTurn }) {
  const unmentioned = unknownWords.filter((word) => !reason.includes(word));
  return (
    <Notice>
      <strong>{choices.length > 1 ? "Which did you mean?" : "Not understood."}</strong>{" "}
      {sentence(reason).replace(/\.?$/, ".")}
      {unmentioned.length > 0 && ` Nothing was found for ${quoted(unmentioned)}.`}
      {nearMatches.length > 0 && ` Did you mean ${quoted(nearMatches)}?`}
    </Notice>
  );
}
