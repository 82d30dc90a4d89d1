import type { ComponentChildren } from "preact";
import type { Association, Found, Grouped } from "../../api.ts";
import { Link, numberIn, type Query } from "../shared/address.tsx";
import { get } from "../shared/api.ts";
import { count, number, percent } from "../shared/format.ts";
import { Meter } from "../shared/forms.tsx";
import { windowOf } from "../shared/pager.tsx";
import { Empty, Notice } from "../shared/states.tsx";
import { Setting } from "./fields.tsx";
import { HITS_PER_PAGE, Hits, LINES_PER_PAGE, Lines } from "./hits.tsx";
import { amended, fieldsOf, pagingOf } from "./query.ts";
import { Summary } from "./summary.tsx";
import { type Column, decimal, Ranking, ROWS_PER_PAGE, Table } from "./table.tsx";

export type PatternResult =
  ({ route: "search" } & Found) | ({ route: "groups" } & Grouped) | ({ route: "association" } & Association);

const showsLines = ({ searchParams }: URL) => searchParams.get("show") === "lines";

/** The API call for a search URL: its route, its input and its page size. */
function callFor(address: URL): { route: PatternResult["route"]; query: Query; size: number } {
  const key = address.searchParams.getAll("key");
  const input = (...names: string[]) => ({ ...fieldsOf(address, ["request", "within", ...names]), key });
  if (address.searchParams.has("associate"))
    return { route: "association", query: input("associate", "rankBy", "reverse", "minCount"), size: ROWS_PER_PAGE };
  if (key.length > 0) return { route: "groups", query: input(), size: ROWS_PER_PAGE };
  return {
    route: "search",
    query: input("sort", "sample", "seed"),
    size: showsLines(address) ? LINES_PER_PAGE : HITS_PER_PAGE,
  };
}

export async function loadPatternResult(address: URL, signal: AbortSignal): Promise<PatternResult> {
  const { route, query, size } = callFor(address);
  return {
    ...(await get<object>(route, { ...query, ...windowOf(pagingOf(address, size)) }, signal)),
    route,
  } as PatternResult;
}

export function PatternResults({ result }: { result: PatternResult & { address: URL } }) {
  if (result.matches === 0 && !("truncated" in result && result.truncated)) {
    return (
      <Empty title="Nothing matches">
        <p>Drop a clause to see which one is too strict. Values and relations are case-sensitive and match whole.</p>
      </Empty>
    );
  }
  if (result.route === "association") return <AssociationResults {...result} />;
  return result.route === "groups" ? <GroupResults {...result} /> : <HitResults {...result} />;
}

interface CountedProps {
  result: (Found | Grouped) & { address: URL };
  /** The export formats on offer, each mapped to its button's label. */
  formats: Record<string, string>;
  children: ComponentChildren;
}

function Counted({ result, formats, children }: CountedProps) {
  const { matches, sentences, perMillion, truncated, ms, warnings, address } = result;
  const { query } = callFor(address);
  const status = (
    <>
      <strong>
        {truncated && "At least "}
        {count(matches, "match", "matches")}
      </strong>{" "}
      in {count(sentences, "sentence")}
      {"groupCount" in result && `, ${count(result.groupCount, "group")}`} · {decimal(perMillion)} per million words
    </>
  );
  const exports = Object.entries(formats).map(([format, name]) => [name, { ...query, format }]);
  return (
    <Summary status={status} ms={ms} warnings={warnings} route="export" formats={Object.fromEntries(exports)}>
      {truncated && <Notice>This request takes too many steps to finish. Tie its nodes together with edges.</Notice>}
      {children}
    </Summary>
  );
}

const VIEWS = [
  ["", "Trees"],
  ["lines", "Concordance"],
] as const;
const ORDERS = [
  ["", "Corpus order"],
  ["left", "Left context"],
  ["match", "The match"],
  ["right", "Right context"],
] as const;
const SAMPLE_SIZES = [20, 50, 100, 500];

function HitResults(result: Found & { address: URL }) {
  const { address, hits, matches } = result;
  const sample = numberIn(address, "sample");
  const sizes = [...new Set([...SAMPLE_SIZES, sample ?? 100])].map((size) => [`${size}`, `${size} at random`] as const);
  const List = showsLines(address) ? Lines : Hits;
  return (
    <Counted result={result} formats={{ tsv: "TSV", ...(hits[0]?.conllu && { conllu: "CoNLL-U" }), json: "JSON" }}>
      <div class="row settings">
        <Setting address={address} name="show" label="Show" options={VIEWS} />
        <Setting address={address} name="sort" label="Sort by" options={ORDERS} />
        <Setting address={address} name="sample" label="Sample" options={[["", "All hits"], ...sizes]} />
        {sample !== undefined && (
          <Link class="small" href={amended(address, { seed: (numberIn(address, "seed") ?? 1) + 1 })}>
            Draw again
          </Link>
        )}
      </div>
      <List
        hits={hits}
        address={address}
        paging={pagingOf(address, callFor(address).size)}
        total={Math.min(matches, sample ?? matches)}
      />
    </Counted>
  );
}

function GroupResults(result: Grouped & { address: URL }) {
  const { address, groups, groupCount, matches: total, words } = result;
  type Group = (typeof groups)[number];
  const frequency: Column<Group> = {
    name: "Per million",
    title: "Matches per million words",
    cell: ({ perMillion }) => decimal(perMillion),
    bar: ({ perMillion }) => perMillion,
  };
  // Groups by metadata have different word counts, so compare their frequencies. A share of all matches would mislead.
  const areParts = groups.some((group) => group.words !== words);
  const share: Column<Group> = {
    name: "Share",
    class: "share",
    cell: ({ matches }) => (
      <>
        <Meter share={matches / total} /> {percent(matches / total)}
      </>
    ),
  };
  const columns: Column<Group>[] = [
    { name: "Matches", cell: ({ matches }) => number(matches) },
    { name: "Sentences", cell: ({ sentences }) => number(sentences) },
    frequency,
    areParts ? { name: "Words", cell: ({ words }) => number(words) } : share,
  ];
  const keys = address.searchParams.getAll("key");
  return (
    <Counted result={result} formats={{ tsv: "TSV" }}>
      <Table
        address={address}
        keys={keys}
        rows={groups}
        total={groupCount}
        columns={columns}
        charted={areParts ? frequency : undefined}
      />
    </Counted>
  );
}

type Associated = Association["groups"][number];

const signed = ({ direction }: Associated, score: number) => (direction === "repelled" ? -score : score);

/** Formats a p-value from its base-10 logarithm, since the value itself may be too small for a float. */
function probability(log10: number): string {
  if (log10 >= -3) return (10 ** log10).toFixed(3);
  const [digits, carry] = (10 ** (log10 - Math.floor(log10))).toExponential(1).split("e");
  return `${digits}e${Math.floor(log10) + Number(carry)}`;
}

const SCORES: readonly Column<Associated>[] = [
  { name: "Matches", cell: ({ matches }) => number(matches) },
  { name: "Observed", title: "The matches for which the clauses hold", cell: ({ observed }) => number(observed) },
  { name: "Expected", title: "If this group were like the others", cell: ({ expected }) => decimal(expected) },
  {
    name: "G²",
    title: "Log-likelihood, with a minus for repulsion",
    rankBy: "logLikelihood",
    cell: (group) => decimal(signed(group, group.logLikelihood)),
    bar: (group) => signed(group, group.logLikelihood),
  },
  {
    name: "PMI",
    title: "Pointwise mutual information",
    rankBy: "pmi",
    cell: ({ pmi }) => decimal(pmi),
    bar: ({ pmi }) => pmi,
  },
  { name: "logDice", rankBy: "logDice", cell: ({ logDice }) => decimal(logDice), bar: ({ logDice }) => logDice },
  {
    name: "Fisher’s p",
    title: "Fisher’s exact test; a bar is −log₁₀ p",
    rankBy: "fisher",
    cell: ({ log10Fisher }) => probability(log10Fisher),
    bar: (group) => signed(group, -group.log10Fisher),
  },
];

function AssociationResults(result: Association & { address: URL }) {
  const { address, groups, total, matches, observed, ms, warnings } = result;
  const status = (
    <>
      <strong>
        {number(observed)} of {count(matches, "match", "matches")}
      </strong>{" "}
      meet the clauses ({percent(observed / matches)}), {count(total, "group")}
    </>
  );
  return (
    <Summary
      status={status}
      ms={ms}
      warnings={warnings}
      route="association/export"
      formats={{ TSV: callFor(address).query }}
    >
      <Ranking address={address} ends={["Most attracted", "Most repelled"]} />
      <Table address={address} keys={address.searchParams.getAll("key")} rows={groups} total={total} columns={SCORES} />
    </Summary>
  );
}
