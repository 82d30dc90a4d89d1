import { useEffect, useMemo, useState } from "preact/hooks";
import type { Occurrences, Retrieved } from "../../api.ts";
import { addressOf, Link, navigate, numberIn } from "../shared/address.tsx";
import { get, post, useResource } from "../shared/api.ts";
import { count, number } from "../shared/format.ts";
import { Form } from "../shared/forms.tsx";
import { Pager, type Paging, windowOf } from "../shared/pager.tsx";
import { Empty, Loaded, Notice } from "../shared/states.tsx";
import { directionOf } from "../trees/direction.ts";
import { SentenceTree } from "../trees/sentence-tree.tsx";
import { Choice } from "./fields.tsx";
import { HITS_PER_PAGE, Hits } from "./hits.tsx";
import { amended, fieldsOf, type ModeProps, pagingOf, useDraft, useResults } from "./query.ts";
import { SubcorpusField } from "./subcorpus.tsx";
import { decimal, hitsAddress } from "./table.tsx";

const PATH = "/search/treelets";
const TREELETS_PER_PAGE = 100;
const MATCHING = [
  ["lemma", "Lemmas"],
  ["form", "Word forms"],
  ["upos", "Tags alone"],
] as const;
const EXAMPLES = {
  sentences: ["The king gave the astronomer a telescope.", "It was discovered by a young woman who watched the sky."],
  brackets: ["(S (NP (PRP It)) (VP (VBZ is) (NP (DT a) (NN planet))))"],
};

type Treelet = Retrieved["treelets"][number];

export function TreeletSearch({ kind, address, version }: ModeProps) {
  const shown = fieldsOf(address, ["sentence", "label", "within"]);
  const { tree, fingerprint } = fieldsOf(address, ["tree", "fingerprint"]);
  const { draft, edit, submit, isEdited } = useDraft(address, shown);
  const isAsked = shown.sentence !== "" || tree !== "";
  // Fetch the treelets again when the form is submitted, but not when the user picks one or pages through its hits.
  const [attempts, setAttempts] = useState(0);
  const asked = useMemo(() => new URL(address), [JSON.stringify(shown), tree, attempts, version]);
  const { results, notes } = useResults(isAsked && asked, isEdited, (signal) =>
    get<Retrieved>("treelets", { ...shown, tree, fingerprint }, signal),
  );
  const find = (changes = {}) => {
    setAttempts(attempts + 1);
    submit({ ...(draft.sentence.trim() === "" && { tree, fingerprint }), ...changes });
  };
  // Add the tree's fingerprint to the URL, since its number may mean another sentence once the index is rewritten.
  const found = results?.isLoading ? undefined : results?.value?.fingerprint;
  useEffect(() => {
    if (found && tree && !fingerprint && location.href === address.href)
      navigate(amended(address, { ...fieldsOf(address, ["page"]), fingerprint: found }), "replaceState");
  }, [found, address]);
  const isDependency = kind === "dependency";

  return (
    <>
      <Form class="stack" onSubmit={find}>
        <textarea
          class="large"
          rows={1}
          aria-label="Sentence"
          placeholder={isDependency ? "Type an English sentence, or paste CoNLL-U" : "Paste a tree in brackets"}
          dir="auto"
          required={tree === ""}
          value={draft.sentence}
          onInput={(event) => edit({ sentence: event.currentTarget.value })}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
        <div class="fields">
          {isDependency && (
            <Choice label="Match on" options={MATCHING} value={draft.label} onChange={(label) => find({ label })} />
          )}
          <SubcorpusField
            value={draft.within}
            notes={notes}
            onInput={(within) => edit({ within })}
            onPick={(within) => find({ within })}
          />
          <button type="submit" class="primary">
            Find treelets
          </button>
        </div>
      </Form>
      {isAsked ? (
        results && (
          <Loaded resource={results} doing="Finding treelets">
            {(result) => <TreeletResults result={result} address={address} isStale={results.isLoading} />}
          </Loaded>
        )
      ) : (
        <Empty title="Search without writing a request">
          <p>Give a sentence to see which pieces of its tree the index holds, and how often.</p>
          <div class="chips">
            {EXAMPLES[isDependency ? "sentences" : "brackets"].map((example) => (
              <Link key={example} href={addressOf(PATH, { ...shown, sentence: example })}>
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
  // For a tree from the index, select the second treelet by default, since the first is just the whole tree.
  const pick = numberIn(address, "pick") || (address.searchParams.has("tree") && treelets.length > 1 ? 2 : 1);
  const hrefOf = (pick: number) => amended(address, { pick });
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
            <h2>{count(treelets.length, "treelet")}, with occurrences</h2>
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
            <Pager {...list} total={treelets.length} label="Pages of treelets" />
          </div>
          {picked && <OccurrenceList treelet={picked} address={address} />}
        </div>
      )}
    </div>
  );
}

/** Wraps each label in `<bdi>`, so that right-to-left labels do not reorder the brackets between them. */
const isolated = (shape: string) =>
  shape.split(/([^\s()<>]+)/).map((part, at) => (at % 2 ? <bdi key={at}>{part}</bdi> : part));

function OccurrenceList({ treelet: { shape, perMillion }, address }: { treelet: Treelet; address: URL }) {
  const paging = pagingOf(address, HITS_PER_PAGE);
  const body = { shape, within: address.searchParams.get("within") || undefined, ...windowOf(paging) };
  const found = useResource(address, (signal) => post<Occurrences>("occurrences", body, signal));
  return (
    <Loaded resource={found} doing="Finding occurrences">
      {({ occurrences, trees, truncated, request, hits }) => (
        <div class="results stack" tabIndex={-1}>
          <div class="row spread">
            <p role="status">
              <strong>{count(occurrences, "occurrence")}</strong> in {count(trees, "tree")} · {decimal(perMillion)} per
              million words
            </p>
            {request && <Link href={hitsAddress(address, request)}>Edit as a request</Link>}
          </div>
          {request && <pre class="request">{request}</pre>}
          {truncated && <Notice>This treelet takes too many steps to find. Pick a smaller one.</Notice>}
          <Hits hits={hits} address={address} paging={paging} total={occurrences} />
        </div>
      )}
    </Loaded>
  );
}
