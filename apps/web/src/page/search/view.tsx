import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Corpus, IndexDetails, Kind, Readiness } from "../../api.ts";
import { addressOf, Link } from "../shared/address.tsx";
import { get, useResource } from "../shared/api.ts";
import { count } from "../shared/format.ts";
import { Empty, Loading } from "../shared/states.tsx";
import { CompareSearch } from "./compare.tsx";
import { PatternSearch } from "./pattern.tsx";
import { keepPlace } from "./place.ts";
import { amended } from "./query.ts";
import { SketchSearch } from "./sketch.tsx";
import { TreeletSearch } from "./treelets.tsx";

// Requests cannot search forests.
const takesRequests = (kind: Kind) => kind !== "forest";

const MODES = [
  { path: "/search", name: "By pattern", Search: PatternSearch, suits: takesRequests },
  { path: "/search/treelets", name: "By example", Search: TreeletSearch, suits: () => true },
  { path: "/search/compare", name: "Compare", Search: CompareSearch, suits: takesRequests },
  { path: "/search/sketch", name: "Sketch", Search: SketchSearch, suits: (kind: Kind) => kind === "dependency" },
];

keepPlace();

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
  return <Searches opened={status} address={address} />;
}

/** Fetches the corpus's size on each search and whenever the window regains focus, since the index may be rewritten. */
function useCorpus(address: URL, within: string) {
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    const onFocus = () => setReturns((count) => count + 1);
    addEventListener("focus", onFocus);
    return () => removeEventListener("focus", onFocus);
  }, []);
  const occasion = useMemo(() => ({}), [address, returns]);
  return useResource(occasion, async (signal) => ({ ...(await get<Corpus>("corpus", { within }, signal)), within }))
    .value;
}

function Searches({ opened, address }: { opened: IndexDetails; address: URL }) {
  const within = address.searchParams.get("within") ?? "";
  const corpus = useCorpus(address, within);
  const index = useRef(opened);
  index.current = corpus?.index ?? index.current;
  const { name, kind, trees, nodes, version } = index.current;
  const current = useMemo(() => new URL(address), [address, version]);

  const modes = MODES.filter(({ suits }) => suits(kind));
  const mode = modes.find(({ path }) => path === address.pathname) ?? modes[0];
  const left = useRef(new Map<string, URL>()).current.set(mode.path, address);
  // Link each search mode to its last search, but with the current subcorpus.
  const hrefOf = (path: string) => {
    const last = left.get(path);
    if (!last) return addressOf(path, { within });
    return (last.searchParams.get("within") ?? "") === within ? last.pathname + last.search : amended(last, { within });
  };
  return (
    <div class="search stack wide">
      <div class="row spread">
        <nav class="switch" aria-label="Ways to search">
          {modes.map(({ path, name }) => (
            <Link key={path} href={hrefOf(path)} aria-current={path === mode.path && "page"}>
              {name}
            </Link>
          ))}
        </nav>
        <p class="size muted small">
          <bdi>{name}</bdi> · {count(trees, "tree")} · {count(nodes, kind === "dependency" ? "word" : "node")}
          {within && corpus?.within === within && (
            <strong>
              Subcorpus: {count(corpus.trees, "tree")} · {count(corpus.words, "word")}
            </strong>
          )}
        </p>
      </div>
      <mode.Search kind={kind} address={current} version={version} />
    </div>
  );
}
