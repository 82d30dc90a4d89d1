import { useMemo } from "preact/hooks";
import type { Outcome } from "../../../api.ts";
import { post, postForFile, save, useAction, useResource } from "../../shared/api.ts";
import { CopyButton } from "../../shared/copy.tsx";
import { count, sentence } from "../../shared/format.ts";
import { Failure, Loading, Notes, Notice } from "../../shared/states.tsx";
import type { KeptTurn } from "../thread.ts";
import { formatsOf, type Rows } from "./cells.ts";
import { AnswerChart } from "./chart.tsx";
import { AnswerTable } from "./table.tsx";

interface AnswerProps {
  turn: KeptTurn;
  source?: string;
}

function fileNameFor(question: string): string {
  const words = question.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["answer"];
  return `${words.slice(0, 10).join("-")}.csv`;
}

export function Answer({ turn, source }: AnswerProps) {
  const { form, statement } = turn;
  const again = useResource(turn.isUnloaded && turn, (signal) => post<Outcome>("answer", { form, source }, signal));
  const { run, fault, isBusy } = useAction();
  if (again.fault) return <Failure fault={again.fault} />;
  if (again.isLoading) return <Loading>Fetching the rows…</Loading>;

  const outcome = again.value ?? turn;
  const { answer, rowCount = answer?.length, reason = "" } = outcome;
  if (rowCount === undefined) {
    return (
      <Notice>
        <strong>No answer.</strong> {sentence(reason)}
      </Notice>
    );
  }
  const download = () => run(async () => save(await postForFile("csv", { form, source }), fileNameFor(turn.text)));
  return (
    <div class="stack">
      {answer ? (
        <Result {...outcome} answer={answer} />
      ) : (
        <Notice>
          <strong>There are {count(rowCount, "row")}, too many to show.</strong> Download them all, or narrow them down
          with a follow-up.
        </Notice>
      )}
      <Notes notes={outcome.notes} />
      <div class="row actions">
        <span class="muted small grow">{count(rowCount, "row")}</span>
        <button type="button" class="plain" aria-busy={isBusy} onClick={download}>
          {isBusy ? "Downloading…" : "Download CSV"}
        </button>
        {statement && <CopyButton text={statement} label="Copy SQL" />}
      </div>
      {fault && <Failure fault={fault} />}
    </div>
  );
}

function Result({ answer: rows, columns = [], kinds, chart }: Outcome & { answer: Rows }) {
  const formats = useMemo(() => formatsOf(rows, kinds), [rows]);
  if (rows.length === 0) return <p class="muted">No rows match. If you expected some, check the reading above.</p>;
  if (rows.length === 1 && columns.length === 1) {
    return (
      <p class="answer single" dir="auto" title={String(rows[0][0] ?? "No value")}>
        {formats[0].text(rows[0][0])}
      </p>
    );
  }
  return (
    <>
      {chart && <AnswerChart {...{ chart, rows, columns, formats }} />}
      <AnswerTable {...{ rows, columns, formats }} />
    </>
  );
}
