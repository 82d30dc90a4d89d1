import type { ComponentChildren } from "preact";
import type { Found, Grouped } from "../../api.ts";
import { addressOf, Link } from "../shared/address.tsx";
import { download, get, useAction, useResource } from "../shared/api.ts";
import { count, number, percent, sentence } from "../shared/format.ts";
import { Meter } from "../shared/forms.tsx";
import { Pager, type Paging, windowOf } from "../shared/pager.tsx";
import { Empty, Failure, Loaded, Loading, Notice } from "../shared/states.tsx";
import { Scroller } from "../trees/scroller.tsx";
import { HITS_PER_PAGE, Hits } from "./hits.tsx";

const GROUPS_PER_PAGE = 25;
const SPECIAL_VALUES = new Map([
  ["__undefined__", "(no value)"],
  ["__none__", "(no relation)"],
]);

interface ResultsProps {
  /** Each new one searches again, even if it reads the same. */
  address: URL;
  query: { request: string; key: readonly string[] };
  page: number;
  /** A problem that the editor already shows. */
  explained?: string;
}

function pagingOf({ query, page }: ResultsProps, size: number): Paging {
  return { page, size, hrefOf: (to) => addressOf("/search", { ...query, page: to > 1 ? to : undefined }) };
}

export function HitResults(props: ResultsProps) {
  const paging = pagingOf(props, HITS_PER_PAGE);
  const found = useResource(props.address, (signal) =>
    get<Found>("search", { ...props.query, ...windowOf(paging) }, signal),
  );
  if (found.fault && found.fault.problem === props.explained) return null;
  return (
    <Loaded resource={found} doing="Searching">
      {(result) => (
        <Summary
          {...props}
          result={result}
          formats={{ tsv: "TSV", ...(result.hits[0]?.conllu && { conllu: "CoNLL-U" }), json: "JSON" }}
        >
          <Hits hits={result.hits} paging={paging} total={result.matches} />
        </Summary>
      )}
    </Loaded>
  );
}

export function GroupResults(props: ResultsProps) {
  const paging = pagingOf(props, GROUPS_PER_PAGE);
  const grouped = useResource(props.address, async (signal) => ({
    ...(await get<Grouped>("groups", { ...props.query, ...windowOf(paging) }, signal)),
    keys: props.query.key,
  }));
  if (grouped.fault && grouped.fault.problem === props.explained) return null;
  return (
    <Loaded resource={grouped} doing="Counting">
      {(result) => (
        <Summary {...props} result={result} formats={{ tsv: "TSV" }}>
          {result.warnings.flatMap(({ message, source }) =>
            result.keys.includes(source) ? <Notice key={message}>{sentence(message)}</Notice> : [],
          )}
          <GroupTable {...result} />
          <Pager {...paging} total={result.groupCount} />
        </Summary>
      )}
    </Loaded>
  );
}

function GroupTable({ keys, groups, matches: total }: Grouped & { keys: readonly string[] }) {
  return (
    <Scroller label="Groups">
      <table class="groups">
        <thead>
          <tr>
            {keys.map((key) => (
              <th key={key}>
                <code>{key}</code>
              </th>
            ))}
            <th class="figure">Matches</th>
            <th class="figure">Sentences</th>
            <th>Share</th>
          </tr>
        </thead>
        <tbody>
          {groups.map(({ values, matches, sentences, request }) => (
            <tr key={JSON.stringify(values)}>
              {values.map((value, at) => {
                const label = <bdi>{SPECIAL_VALUES.get(value) ?? value}</bdi>;
                const link = at === 0 && request && <Link href={addressOf("/search", { request })}>{label}</Link>;
                return <td key={at}>{link || label}</td>;
              })}
              <td class="figure">{number(matches)}</td>
              <td class="figure">{number(sentences)}</td>
              <td class="share">
                <Meter share={matches / total} /> {percent(matches / total)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

interface SummaryProps extends ResultsProps {
  result: Found | Grouped;
  /** The label of each format that it can be exported in. */
  formats: Record<string, string>;
  children: ComponentChildren;
}

function Summary({ query, result, formats, children }: SummaryProps) {
  const { matches, sentences, truncated, ms } = result;
  const { run, fault, isBusy } = useAction();
  if (matches === 0 && !truncated) {
    return (
      <Empty title="Nothing matches">
        <p>Drop a clause to see which one is too strict. Values and relations are case-sensitive and match whole.</p>
      </Empty>
    );
  }
  return (
    <div class="stack">
      <div class="row spread">
        <p role="status">
          <strong>
            {truncated && "At least "}
            {count(matches, "match", "matches")}
          </strong>{" "}
          in {count(sentences, "sentence")}
          {"groupCount" in result && `, ${count(result.groupCount, "group")}`}{" "}
          <span class="muted small">· {number(ms)} ms</span>
        </p>
        <div class="row small">
          <span class="muted">Export</span>
          {Object.entries(formats).map(([format, label]) => (
            <button
              key={format}
              type="button"
              class="plain"
              onClick={() => run(() => download("export", { ...query, format }))}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
      {truncated && <Notice>This request takes too many steps to finish. Tie its nodes together with edges.</Notice>}
      {isBusy && <Loading>Exporting every match…</Loading>}
      {fault && <Failure fault={fault} />}
      {children}
    </div>
  );
}
