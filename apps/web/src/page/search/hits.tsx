import { useEffect, useState } from "preact/hooks";
import type { Hit } from "../../api.ts";
import { addressOf, Link } from "../shared/address.tsx";
import { Pager, type Paging } from "../shared/pager.tsx";
import { directionOf } from "../trees/direction.ts";
import { SentenceTree } from "../trees/sentence-tree.tsx";
import { fieldsOf } from "./query.ts";

export const HITS_PER_PAGE = 10;
export const LINES_PER_PAGE = 50;
const HITS_A_FRAME = 2;

/** How many hits to draw so far. It grows by a few each frame, since long trees take longer to lay out than to find. */
function useDrawnCount(hits: readonly Hit[]): number {
  const [drawn, setDrawn] = useState({ hits, count: HITS_A_FRAME });
  const count = drawn.hits === hits ? drawn.count : HITS_A_FRAME;
  useEffect(() => {
    if (count < hits.length) setDrawn({ hits, count: count + HITS_A_FRAME });
  }, [hits, count]);
  return count;
}

interface ListProps {
  hits: readonly Hit[];
  /** The current search's URL. Links from the hits keep its subcorpus. */
  address: URL;
  paging: Paging;
  total: number;
}

const treeletsOf = ({ tree, fingerprint }: Hit, address: URL) =>
  addressOf("/search/treelets", { tree, fingerprint, ...fieldsOf(address, ["within"]) });

const placeOf = ({ file, line }: Hit) => [file?.replace(/.*[\\/]/, ""), line].filter(Boolean).join(":");

const marked = (pieces: Hit["pieces"]) =>
  pieces.map(({ text, matched }, at) => (matched ? <mark key={at}>{text}</mark> : text));

const NO_HITS = <p class="muted">There are no hits on this page. Go to the first.</p>;

export function Hits({ hits, address, paging, total }: ListProps) {
  const drawn = useDrawnCount(hits);
  return (
    <>
      {hits.length === 0 && NO_HITS}
      <ol class="hits stack" aria-busy={drawn < hits.length}>
        {hits.slice(0, drawn).map((hit, at) => (
          <HitCard key={`${hit.tree} ${at}`} hit={hit} address={address} />
        ))}
      </ol>
      <Pager {...paging} total={total} />
    </>
  );
}

/** A concordance: one line for each hit, aligned on its first matched word. */
export function Lines({ hits, address, paging, total }: ListProps) {
  return (
    <>
      {hits.length === 0 && NO_HITS}
      <ol class="lines">
        {hits.map((hit, at) => {
          const start = Math.max(
            hit.pieces.findIndex(({ matched }) => matched),
            0,
          );
          return (
            <li key={`${hit.tree} ${at}`} dir={directionOf(hit.text)} title={hit.text}>
              <span class="before">
                <span>{marked(hit.pieces.slice(0, start))}</span>
              </span>
              <span class="after">{marked(hit.pieces.slice(start))}</span>
              <Link class="small" href={treeletsOf(hit, address)}>
                <bdi>{hit.sentId ?? (placeOf(hit) || "Tree")}</bdi>
              </Link>
            </li>
          );
        })}
      </ol>
      <Pager {...paging} total={total} />
    </>
  );
}

function HitCard({ hit, address }: { hit: Hit; address: URL }) {
  const { text, pieces, drawing, nodes, sentId, file, conllu, brackets } = hit;
  return (
    <li class="card">
      <p class="sentence" dir={directionOf(text)}>
        {marked(pieces)}
      </p>
      <SentenceTree nodes={drawing} marked={Object.entries(nodes)} />
      {Object.entries(nodes).map(
        ([name, id]) =>
          !Number.isInteger(id) && (
            <p key={name} class="muted small">
              {name} is the empty node {id}, which only the source shows.
            </p>
          ),
      )}
      <div class="source small">
        <details>
          <summary title={file}>
            <bdi>{[sentId, placeOf(hit)].filter(Boolean).join(" · ") || "Source"}</bdi>
          </summary>
          <pre>{conllu ?? brackets}</pre>
        </details>
        <Link href={treeletsOf(hit, address)}>Its treelets</Link>
      </div>
    </li>
  );
}
