import type { Sketch } from "../../api.ts";
import { Link } from "../shared/address.tsx";
import { get } from "../shared/api.ts";
import { count, number, sentence } from "../shared/format.ts";
import { Form } from "../shared/forms.tsx";
import { Empty, Loaded } from "../shared/states.tsx";
import { directionOf } from "../trees/direction.ts";
import { Choice, Field } from "./fields.tsx";
import { fieldsOf, type ModeProps, useDraft, useResults } from "./query.ts";
import { SubcorpusField } from "./subcorpus.tsx";
import { Summary } from "./summary.tsx";
import { decimal, hitsAddress } from "./table.tsx";

const TAGS = "NOUN VERB ADJ ADV PROPN PRON ADP AUX DET NUM PART CCONJ SCONJ INTJ SYM PUNCT X".split(" ");
const PARTS_OF_SPEECH = [["", "Any"] as const, ...TAGS.map((tag) => [tag, tag] as const)];
const LIMITS = [
  ["", "5"],
  ["10", "10"],
  ["25", "25"],
] as const;

/** The most characters shown before an example's match, so that the match fits on the example's single line. */
const LEAD = 16;

const queryOf = (address: URL) => fieldsOf(address, ["lemma", "upos", "limit", "within"]);

export function SketchSearch({ address }: ModeProps) {
  const shown = queryOf(address);
  const { draft, edit, submit, isEdited } = useDraft(address, shown);
  const { results, notes } = useResults(shown.lemma !== "" && address, isEdited, (signal) =>
    get<Sketch>("sketch", shown, signal),
  );
  return (
    <>
      <Form class="fields" onSubmit={submit}>
        <Field label="Lemma" placeholder="give" required value={draft.lemma} onInput={(lemma) => edit({ lemma })} />
        <Choice
          label="Part of speech"
          options={PARTS_OF_SPEECH}
          value={draft.upos}
          onChange={(upos) => submit({ upos })}
        />
        <Choice label="Partners" options={LIMITS} value={draft.limit} onChange={(limit) => submit({ limit })} />
        <SubcorpusField
          value={draft.within}
          notes={notes}
          onInput={(within) => edit({ within })}
          onPick={(within) => submit({ within })}
        />
        <button type="submit" class="primary">
          Sketch
        </button>
      </Form>
      {shown.lemma ? (
        results && (
          <Loaded resource={results} doing="Sketching">
            {(result) => <SketchResults {...result} />}
          </Loaded>
        )
      ) : (
        <Empty title="See the company that a word keeps">
          <p>Give a lemma to see its most typical partners in each relation, with an example of each.</p>
        </Empty>
      )}
    </>
  );
}

function SketchResults({ address, lemma, matches, perMillion, relations, warnings, ms }: Sketch & { address: URL }) {
  const query = queryOf(address);
  if (matches === 0) {
    const slips = warnings.flatMap(({ message, source }) => (source === query.within ? [] : sentence(message)));
    return (
      <Empty title="This word does not occur">
        <p>{slips.join(" ") || "Try any part of speech, or the whole index."}</p>
      </Empty>
    );
  }
  const status = (
    <>
      <strong>
        <bdi>{lemma}</bdi>
      </strong>{" "}
      occurs {count(matches, "time")} · {decimal(perMillion)} per million words
    </>
  );
  return (
    <Summary status={status} ms={ms} warnings={warnings} route="sketch/export" formats={{ TSV: query }}>
      <div class="sketch">
        {relations.map((relation) => (
          <Relation key={relation.name} relation={relation} address={address} />
        ))}
      </div>
    </Summary>
  );
}

function Relation({ relation, address }: { relation: Sketch["relations"][number]; address: URL }) {
  return (
    <table class="card">
      <thead>
        <tr>
          <th>
            <Link href={hitsAddress(address, relation.request)}>{relation.name}</Link>
          </th>
          <th class="figure" title="Matches, with any partner">
            {number(relation.matches)}
          </th>
          <th class="figure" title="How typical the partner is, up to 14">
            logDice
          </th>
        </tr>
      </thead>
      {relation.partners.map(({ lemma, matches, logDice, request, example: { left, keyword, right } }) => (
        <tbody key={lemma}>
          <tr>
            <td>
              <Link href={hitsAddress(address, request)}>
                <bdi>{lemma}</bdi>
              </Link>
            </td>
            <td class="figure">{number(matches)}</td>
            <td class="figure">{decimal(logDice)}</td>
          </tr>
          <tr>
            <td class="example" colSpan={3} dir={directionOf(keyword)} title={left + keyword + right}>
              {left.length > LEAD ? `…${left.slice(-LEAD).replace(/^\S* /, " ")}` : left}
              <b>{keyword}</b>
              {right}
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}
