// Restores the scroll position on the search page. The browser cannot, since results arrive after it has scrolled.

/** How long to keep restoring the scroll position while results load. */
const PATIENCE_MS = 30_000;

const places = new Map<string, number>();
let current = location.href;
let stop = () => {};

/** The innermost visible results element, whose top is where a new search scrolls to. */
const head = () => [...document.querySelectorAll<HTMLElement>(".results")].findLast((each) => each.checkVisibility());

/** Calls `scroll` on every frame until the results are drawn, or the user scrolls, clicks or types. */
function hold(scroll: () => void): void {
  const start = performance.now();
  let calmFrames = 0;
  let frame = requestAnimationFrame(function step(now) {
    scroll();
    calmFrames = document.querySelector(".search [aria-busy=true]") ? 0 : calmFrames + 1;
    if (calmFrames < 3 && now - start < PATIENCE_MS) frame = requestAnimationFrame(step);
    // Focus the results if the focus was lost, as when the followed link went away with the old results.
    else if (document.activeElement === document.body) head()?.focus({ preventScroll: true });
  });
  stop = () => cancelAnimationFrame(frame);
}

/**
 * Makes Back and Forward restore the scroll position, and a link or a new search scroll up to the top of its results.
 */
export function keepPlace(): void {
  addEventListener("popstate", ({ isTrusted }) => {
    stop();
    places.set(current, scrollY);
    current = location.href;
    const isSearch = location.pathname.startsWith("/search");
    history.scrollRestoration = isSearch ? "manual" : "auto";
    if (!isSearch) return;
    // Only Back and Forward send a trusted event. The page's own links dispatch a synthetic one.
    const place = isTrusted ? places.get(current) : undefined;
    const isPastHead = (head()?.getBoundingClientRect().top ?? 0) < 0;
    hold(() => (place === undefined ? isPastHead && head()?.scrollIntoView() : scrollTo(0, place)));
  });
  for (const type of ["wheel", "touchmove", "keydown", "pointerdown"])
    addEventListener(type, () => stop(), { capture: true, passive: true });
  if (location.pathname.startsWith("/search")) history.scrollRestoration = "manual";
}
