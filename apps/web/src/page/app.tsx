import { useEffect, useRef } from "preact/hooks";
import { AskView } from "./ask/view.tsx";
import { SearchView } from "./search/view.tsx";
import { Link, navigate, useAddress } from "./shared/address.tsx";
import { Failure } from "./shared/states.tsx";
import { useStatus } from "./shared/status.ts";
import { TextView } from "./text/view.tsx";

/** The page's root component. Every view stays mounted, so that none loses its state while another is shown. */
export function App() {
  const address = useAddress();
  const { status, fault } = useStatus();
  const view = address.pathname.startsWith("/search") ? "Search" : address.pathname === "/text" ? "Text" : "Ask";
  const lastSearch = useRef(new URL("/search", address));
  if (view === "Search") lastSearch.current = address;
  useEffect(() => {
    document.title = `${view} · Espalier`;
  }, [view]);
  const hasOnlyIndex = status?.ask.state === "absent" && status.search.state !== "absent";
  useEffect(() => {
    // With only an index, redirect to Search, but only on arrival: the user may then open Ask to add a file.
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (hasOnlyIndex && view === "Ask" && arrival.type === "navigate") navigate("/search", "replaceState");
  }, [hasOnlyIndex]);

  const tabs = { Ask: "/", Search: lastSearch.current.pathname + lastSearch.current.search, Text: "/text" };
  return (
    <>
      <header class="masthead">
        <span class="brand">
          <img src="/icon.svg" alt="" width={22} height={22} />
          Espalier
        </span>
        <nav aria-label="Views">
          {Object.entries(tabs).map(([name, href]) => (
            <Link key={name} href={href} aria-current={name === view && "page"}>
              {name}
            </Link>
          ))}
        </nav>
      </header>
      <main>
        <h1 class="unseen">{view}</h1>
        {fault && <Failure fault={fault} />}
        <div hidden={view !== "Ask"}>{status && <AskView status={status.ask} />}</div>
        <div hidden={view !== "Search"}>
          {status && <SearchView status={status.search} address={lastSearch.current} />}
        </div>
        <div hidden={view !== "Text"}>
          <TextView />
        </div>
      </main>
    </>
  );
}
