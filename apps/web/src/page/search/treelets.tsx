import { useLayoutEffect, useState } from "preact/hooks";
import type { Kind, Occurrences, Retrieved } from "../../api.ts";
import { addressOf, Link, navigate, numberIn } from "../shared/address.tsx";
import { get, post, useResource } from "../shared/api.ts";
import { count, number } from "../shared/format.ts";
import { Form } from "../shared/forms.tsx";
import { Pager, type Paging, windowOf } from "../shared/pager.tsx";
import { Empty, Loaded, Notice } from "../shared/states.tsx";
import { directionOf } from "../trees/direction.ts";
import { SentenceTree } from "../trees/sentence-tree.tsx";
import { HITS_PER_PAGE, Hits } from "./hits.tsx";

const PATH = "/search/treelets";
const TREELETS_PER_PAGE = 100;
const MATCHING = { lemma: "lemmas", form: "word forms", upos: "tags alone" };
const EXAMPLES = {
  sentences: ["The king gave the astronomer a telescope.", "It was discovered by a young woman who watched the sky."],
  brackets: ["(S (NP (PRP It)) (VP (VBZ is) (NP (DT a) (NN planet))))"],
};

type Treelet = Retrieved["treelets"][number];

export function TreeletSearch({ kind, address }: { kind: Kind; address: URL }) {
  const [sentence, label] = ["sentence", "label"].map((name) => address.searchParams.get(name) ?? "");
  const query = { sentence, tree: numberIn(address, "tree"), label };
  const [draft, setDraft] = useState(sentence);
  useLayoutEffect(() => setDraft(sentence), [sentence]);
  const isAsked = sentence !== "" || query.tree !== undefined;
  const retrieved = useResource(isAsked && addressOf(PATH, query), (signal) =>
    get<Retrieved>("treelets", query, signal),
  );
  const isDependency = kind === "dependency";
  const go = (matching: string) =>
    navigate(addressOf(PATH, draft.trim() ? { sentence: draft, label: matching } : { ...query, label: matching }));

  return (
    <>
      <Form class="row" onSubmit={() => go(label)}>
        <textarea
          class="grow large"
          rows={1}
          aria-label="Sentence"
          placeholder={isDependency ? "Type an English sentence, or paste CoNLL-U" : "Paste a tree in brackets"}
          dir="auto"
          required
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
        {isDependency && (
          <select
            class="large"
            aria-label="Match on"
            value={label || "lemma"}
            onChange={(event) => go(event.currentTarget.value)}
          >
            {Object.entries(MATCHING).map(([value, name]) => (
              <option key={value} value={value}>
                Match {name}
              </option>
            ))}
          </select>
        )}
        <button type="submit" class="primary large">
          Find treelets
        </button>
      </Form>
      {isAsked ? (
        <Loaded resource={retrieved} doing="Finding treelets">
          {(result) => <TreeletResults result={result} address={address} isStale={retrieved.isLoading} />}
        </Loaded>
      ) : (
        <Empty title="Search without writing a request">
          <p>Give a sentence to see which pieces of its tree the index holds, and how often.</p>
          <div class="chips">
            {EXAMPLES[isDependency ? "sentences" : "brackets"].map((example) => (
              <Link key={example} href={addressOf(PATH, { sentence: example, label })}>
                {example}
              </Link>
            ))}
          </div>
        </Empty>
      )}
    </>
  );
}

function TreeletResults({ result, address, isStale }: { result: Retrieved; address: URL; isStale: boolean }) {
  const { treelets, drawing, truncated, text } = result;
  // The largest piece of an indexed tree is that whole tree, which says nothing new.
  const pick = numberIn(address, "pick") || (address.searchParams.has("tree") && treelets.length > 1 ? 2 : 1);
  const page = numberIn(address, "page") || 1;
  const hrefOf = (pick: number, page?: number) =>
    addressOf(PATH, { ...Object.fromEntries(address.searchParams), pick, page });
  const picked = isStale ? undefined : treelets.at(pick - 1);
  const list: Paging = {
    page: Math.ceil(pick / TREELETS_PER_PAGE),
    size: TREELETS_PER_PAGE,
    hrefOf: (to) => hrefOf((to - 1) * TREELETS_PER_PAGE + 1),
  };
  const { offset, limit } = windowOf(list);
  const dir = directionOf(text);
  const wordsOf = ({ nodes }: Treelet) => nodes.flatMap((id) => (drawing[id - 1]?.isWord ? drawing[id - 1].label : []));

  return (
    <div class="stack wide">
      <div class="card">
        <SentenceTree nodes={drawing} marked={picked?.nodes.map((id) => ["", id])} />
      </div>
      {truncated && (
        <Notice>There are too many treelets to list them all. Try a shorter sentence, or match lemmas.</Notice>
      )}
      {treelets.length === 0 ? (
        <Empty title="The index holds no piece of this tree">
          <p>Try commoner words, or match tags alone.</p>
        </Empty>
      ) : (
        <div class="treelets">
          <div>
            <h3>{count(treelets.length, "treelet")}, with occurrences</h3>
            <ol>
              {treelets.slice(offset, offset + limit).map((treelet, at) => (
                <li key={`${treelet.nodes} ${treelet.text}`}>
                  <Link href={hrefOf(offset + at + 1)} aria-current={treelet === picked}>
                    <span dir={dir}>{wordsOf(treelet).join(" ")}</span>
                    <strong>{number(treelet.occurrences)}</strong>
                    <code>{isolated(treelet.text)}</code>
                  </Link>
                </li>
              ))}
            </ol>
            <Pager {...list} total={treelets.length} />
          </div>
          {picked && (
            <OccurrenceList treelet={picked} paging={{ page, size: HITS_PER_PAGE, hrefOf: (to) => hrefOf(pick, to) }} />
          )}
        </div>
      )}
    </div>
  );
}

/** Keeps right-to-left labels from carrying off the brackets between them. */
const isolated = (shape: string) =>
  shape.split(/([^\s()<>]+)/).map((part, at) => (at % 2 ? <bdi key={at}>{part}</bdi> : part));

function OccurrenceList({ treelet: { shape }, paging }: { treelet: Treelet; paging: Paging }) {
  const body = { shape, ...windowOf(paging) };
  const found = useResource(JSON.stringify(body), (signal) => post<Occurrences>("occurrences", body, signal));
  return (
    <Loaded resource={found} doing="Finding occurrences">
      {({ occurrences, trees, truncated, request, hits }) => (
        <div class="stack">
          <div class="row spread">
            <p role="status">
              <strong>{count(occurrences, "occurrence")}</strong> in {count(trees, "tree")}
            </p>
            {request && <Link href={addressOf("/search", { request })}>Edit as a request</Link>}
          </div>
          {request && <pre class="request">{request}</pre>}
          {truncated && <Notice>This treelet takes too many steps to find. Pick a smaller one.</Notice>}
          <Hits hits={hits} paging={paging} total={occurrences} />
        </div>
      )}
    </Loaded>
  );
}
