import type { IndexDetails, Readiness } from "../../api.ts";
import { Link } from "../shared/address.tsx";
import { count } from "../shared/format.ts";
import { Empty, Loading } from "../shared/states.tsx";
import { PatternSearch } from "./pattern.tsx";
import { TreeletSearch } from "./treelets.tsx";

export function SearchView({ status, address }: { status: Readiness<IndexDetails>; address: URL }) {
  if (status.state === "loading") return <Loading>Opening the index…</Loading>;
  if (status.state === "absent") {
    return (
      <Empty title="There is no index to search">
        <p>Index some trees, and start the server with them.</p>
        <pre>{"espalier treelets index corpus.conllu --out corpus.db\nespalier serve --index corpus.db"}</pre>
      </Empty>
    );
  }
  // Requests cannot search forests.
  const isByExample = address.pathname === "/search/treelets" || status.kind === "forest";
  const Search = isByExample ? TreeletSearch : PatternSearch;
  return (
    <div class="stack wide">
      <div class="row spread">
        <nav class="switch" aria-label="Ways to search">
          {status.kind !== "forest" && (
            <Link href="/search" aria-current={!isByExample && "page"}>
              By pattern
            </Link>
          )}
          <Link href="/search/treelets" aria-current={isByExample && "page"}>
            By example
          </Link>
        </nav>
        <p class="muted small">
          <bdi>{status.name}</bdi> · {count(status.trees, "tree")} ·{" "}
          {count(status.nodes, status.kind === "dependency" ? "word" : "node")}
        </p>
      </div>
      <Search kind={status.kind} address={address} />
    </div>
  );
}
