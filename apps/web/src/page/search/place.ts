// Keeps the reader's place. The browser cannot, since results arrive after it has scrolled.

/** Results that are not there by then are no longer waited for. */
const PATIENCE_MS = 30_000;

const places = new Map<string, number>();
let current = location.href;
let stop = () => {};

/** Where reading starts: the head of the innermost results in view. */
const head = () => [...document.querySelectorAll<HTMLElement>(".results")].findLast((each) => each.checkVisibility());

/** Scrolls in every frame until the results are drawn, or the reader takes over. */
function hold(scroll: () => void): void {
  const start = performance.now();
  let calmFrames = 0;
  let frame = requestAnimationFrame(function step(now) {
    scroll();
    calmFrames = document.querySelector(".search [aria-busy=true]") ? 0 : calmFrames + 1;
    if (calmFrames < 3 && now - start < PATIENCE_MS) frame = requestAnimationFrame(step);
    // The link that was followed may have gone with the old results.
    else if (document.activeElement === document.body) head()?.focus({ preventScroll: true });
  });
  stop = () => cancelAnimationFrame(frame);
}

/** Back and Forward return to where the reader was. A link or a search leads to the head of its results. */
export function keepPlace(): void {
  addEventListener("popstate", ({ isTrusted }) => {
    stop();
    places.set(current, scrollY);
    current = location.href;
    const isSearch = location.pathname.startsWith("/search");
    history.scrollRestoration = isSearch ? "manual" : "auto";
    if (!isSearch) return;
    // The page's own links send an event too, which the browser does not vouch for.
    const place = isTrusted ? places.get(current) : undefined;
    const isPastHead = (head()?.getBoundingClientRect().top ?? 0) < 0;
    hold(() => (place === undefined ? isPastHead && head()?.scrollIntoView() : scrollTo(0, place)));
  });
  for (const type of ["wheel", "touchmove", "keydown", "pointerdown"])
    addEventListener(type, () => stop(), { capture: true, passive: true });
  if (location.pathname.startsWith("/search")) history.scrollRestoration = "manual";
}
