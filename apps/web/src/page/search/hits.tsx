import { useEffect, useRef, useState } from "preact/hooks";
import type { Hit } from "../../api.ts";
import { addressOf, Link } from "../shared/address.tsx";
import { Pager, type Paging } from "../shared/pager.tsx";
import { directionOf } from "../trees/direction.ts";
import { SentenceTree } from "../trees/sentence-tree.tsx";

export const HITS_PER_PAGE = 10;
const HITS_A_FRAME = 2;

/** How many of the hits are drawn by now. Ten long trees take longer to lay out than to find. */
function useDrawnCount(hits: readonly Hit[]): number {
  const [drawn, setDrawn] = useState({ hits, count: HITS_A_FRAME });
  const count = drawn.hits === hits ? drawn.count : HITS_A_FRAME;
  useEffect(() => {
    if (count < hits.length) setDrawn({ hits, count: count + HITS_A_FRAME });
  }, [hits, count]);
  return count;
}

export function Hits({ hits, paging, total }: { hits: readonly Hit[]; paging: Paging; total: number }) {
  const drawn = useDrawnCount(hits);
  const list = useRef<HTMLOListElement>(null);
  // The pager is at the foot of the list, and the next page is read from its head.
  useEffect(() => {
    if (list.current && list.current.getBoundingClientRect().top < 0) list.current.scrollIntoView();
  }, [hits]);
  return (
    <>
      {hits.length === 0 && <p class="muted">There are no hits on this page. Go to the first.</p>}
      <ol ref={list} class="hits stack">
        {hits.slice(0, drawn).map((hit, at) => (
          <HitCard key={`${hit.tree} ${at}`} hit={hit} />
        ))}
      </ol>
      <Pager {...paging} total={total} />
    </>
  );
}

function HitCard({ hit }: { hit: Hit }) {
  const { tree, text, pieces, drawing, nodes, sentId, file, line, conllu, brackets } = hit;
  const place = [file?.replace(/.*[\\/]/, ""), line].filter(Boolean).join(":");
  return (
    <li class="card">
      <p class="sentence" dir={directionOf(text)}>
        {pieces.map((piece, at) => (piece.matched ? <mark key={at}>{piece.text}</mark> : piece.text))}
      </p>
      <SentenceTree nodes={drawing} marked={Object.entries(nodes)} />
      <div class="source small">
        <details>
          <summary title={file}>
            <bdi>{[sentId, place].filter(Boolean).join(" · ") || "Source"}</bdi>
          </summary>
          <pre>{conllu ?? brackets}</pre>
        </details>
        <Link href={addressOf("/search/treelets", { tree })}>Its treelets</Link>
      </div>
    </li>
  );
}
