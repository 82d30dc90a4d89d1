import type { Comparison } from "../../api.ts";
import { Link, type Query } from "../shared/address.tsx";
import { get } from "../shared/api.ts";
import { count, number } from "../shared/format.ts";
import { Form } from "../shared/forms.tsx";
import { windowOf } from "../shared/pager.tsx";
import { Empty, Loaded } from "../shared/states.tsx";
import { Editor, useCheck } from "./editor.tsx";
import { Choice, Field, KeyFields } from "./fields.tsx";
import { fieldsOf, type ModeProps, pagingOf, useDraft, useResults } from "./query.ts";
import { SubcorpusField } from "./subcorpus.tsx";
import { Summary } from "./summary.tsx";
import { type Column, decimal, hitsAddress, Ranking, ROWS_PER_PAGE, Table } from "./table.tsx";

const TREELET_FIELDS = ["label", "size", "unordered", "skip"] as const;

const SUBJECTS = [
  ["", "All treelets"],
  ["groups", "A request’s groups"],
] as const;
const LABELS = [
  ["", "Tags"],
  ["lemma", "Lemmas"],
  ["form", "Word forms"],
] as const;
const SIZES = [
  ["", "2 or 3 words"],
  ["1", "1 word"],
  ["2", "2 words"],
  ["3", "3 words"],
  ["4", "4 words"],
  ["whole", "Whole subtrees"],
] as const;
const WORD_ORDER = [
  ["", "Kept"],
  ["true", "Ignored"],
] as const;

function queryOf(address: URL): Query {
  const query = fieldsOf(address, ["within", "against", "request", "rankBy", "reverse", "minCount"]);
  if (query.request) return { ...query, key: address.searchParams.getAll("key") };
  const { size, ...settings } = fieldsOf(address, TREELET_FIELDS);
  return { ...query, ...settings, ...(size === "whole" ? { complete: "true" } : { minSize: size, maxSize: size }) };
}

export function CompareSearch({ kind, address }: ModeProps) {
  const fields = fieldsOf(address, ["within", "against", "subject", "request", ...TREELET_FIELDS]);
  // Treelets are compared only in dependency trees.
  const subject = fields.request || kind !== "dependency" ? "groups" : fields.subject;
  const shown = { ...fields, subject, key: address.searchParams.getAll("key") };
  const { draft, edit, submit, isEdited } = useDraft(address, shown, ["rankBy", "reverse", "minCount"]);
  const isByRequest = draft.subject === "groups";
  const check = useCheck(isByRequest ? draft.request : "");
  const isAsked = shown.within !== "" && (subject !== "groups" || shown.request !== "");
  const { results, notes } = useResults(isAsked && address, isEdited, (signal) =>
    get<Comparison>("comparison", { ...queryOf(address), ...windowOf(pagingOf(address, ROWS_PER_PAGE)) }, signal),
  );
  const compare = (changes = {}) => submit({ ...(!isByRequest && { request: "", key: [] }), ...changes });
  const setting = (name: (typeof TREELET_FIELDS)[number]) => ({
    value: draft[name],
    onChange: (value: string) => compare({ [name]: value }),
  });
  const side = (name: "within" | "against") => ({
    value: draft[name],
    notes,
    onInput: (condition: string) => edit({ [name]: condition }),
    onPick: (condition: string) => compare({ [name]: condition }),
  });

  return (
    <>
      <Form class="stack" onSubmit={compare}>
        <div class="fields">
          <SubcorpusField placeholder="genre = news" required {...side("within")} />
          <SubcorpusField label="Against" placeholder="The rest of the index" {...side("against")} />
        </div>
        {isByRequest && (
          <Editor request={draft.request} check={check} notes={notes} onInput={(request) => edit({ request })} />
        )}
        <div class="fields">
          {kind === "dependency" && (
            <Choice
              label="What to compare"
              options={SUBJECTS}
              value={draft.subject}
              onChange={(subject) => edit({ subject })}
            />
          )}
          {isByRequest ? (
            <KeyFields
              kind={kind}
              names={check.value?.names}
              keys={draft.key}
              notes={notes}
              onInput={(key) => edit({ key })}
            />
          ) : (
            <>
              <Choice label="Made of" options={LABELS} {...setting("label")} />
              <Choice label="Size" options={SIZES} {...setting("size")} />
              <Choice label="Word order" options={WORD_ORDER} {...setting("unordered")} />
              <Field label="Leave out" placeholder="punct, det" value={draft.skip} onInput={(skip) => edit({ skip })} />
            </>
          )}
          <button type="submit" class="primary">
            Compare
          </button>
        </div>
      </Form>
      {isAsked ? (
        results && (
          <Loaded resource={results} doing="Comparing">
            {(result) => <ComparisonResults {...result} />}
          </Loaded>
        )
      ) : (
        <Empty title="See what sets a subcorpus apart">
          <p>Pick a genre, a speaker or a file. Its structures are counted against the rest, or against another.</p>
        </Empty>
      )}
    </>
  );
}

type Compared = Comparison["rows"][number];

const keyness = ({ direction, logLikelihood }: Compared) => (direction === "less" ? -logLikelihood : logLikelihood);

function ComparisonResults(result: Comparison & { address: URL }) {
  const { address, rows, total, words, referenceWords, ms, warnings } = result;
  const { request, against } = fieldsOf(address, ["request", "against"]);
  const keys = address.searchParams.getAll("key");
  const reference = ({ referenceMatches, request }: Compared) =>
    against && request ? (
      <Link href={hitsAddress(address, request, against)}>{number(referenceMatches)}</Link>
    ) : (
      number(referenceMatches)
    );
  const columns: Column<Compared>[] = [
    { name: "Here", title: "Matches in the subcorpus", cell: ({ matches }) => number(matches) },
    { name: "There", title: "Matches in what it is compared against", cell: reference },
    { name: "Here, per million", cell: ({ perMillion }) => decimal(perMillion) },
    { name: "There, per million", cell: ({ referencePerMillion }) => decimal(referencePerMillion) },
    {
      name: "G²",
      title: "Keyness, with a minus for what is rarer here",
      rankBy: "logLikelihood",
      cell: (row) => decimal(keyness(row)),
      bar: keyness,
    },
    {
      name: "Log ratio",
      title: "Log ratio: 1 is twice as frequent here",
      rankBy: "logRatio",
      cell: ({ logRatio }) => decimal(logRatio),
      bar: ({ logRatio }) => logRatio,
    },
  ];
  const status = (
    <>
      <strong>{count(total, request ? "group" : "treelet")}</strong> · {count(words, "word")} here, and{" "}
      {number(referenceWords)} there
    </>
  );
  return (
    <Summary status={status} ms={ms} warnings={warnings} route="comparison/export" formats={{ TSV: queryOf(address) }}>
      <Ranking address={address} ends={["Commoner here", "Rarer here"]} />
      {!request && (
        <p class="muted small">
          <code>{"NOUN(det<DET)"}</code> is a noun with a determiner before it, and <code>{">"}</code> puts a word after
          its head, unless word order is ignored.
        </p>
      )}
      <Table
        address={address}
        keys={request ? (keys.length > 0 ? keys : ["request"]) : ["treelet"]}
        rows={rows}
        total={total}
        columns={columns}
      />
    </Summary>
  );
}
