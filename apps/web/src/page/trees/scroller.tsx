import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface ScrollerProps {
  label: string;
  /** Any value that identifies the content. When it changes, the marked nodes are scrolled into view. */
  subject?: unknown;
  dir?: "ltr" | "rtl";
  children: ComponentChildren;
}

/** Holds something that may be wider than the page. The arrow keys scroll it. */
export function Scroller({ label, subject, dir, children }: ScrollerProps) {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    // Wait until the frame has a size, which it lacks while its view is hidden.
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      if (contentRect.width === 0) return;
      observer.disconnect();
      revealMarked(target);
    });
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, [subject]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: only a region with the focus scrolls by keyboard
    <section ref={frame} class="scroller" dir={dir} tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}

function revealMarked(frame: Element): void {
  const marked = [...frame.querySelectorAll(":is(.marked, .top) > rect")].map((box) => box.getBoundingClientRect());
  const { left, right } = frame.getBoundingClientRect();
  if (marked.every((box) => box.left >= left && box.right <= right)) return;
  const [start, end] = [Math.min(...marked.map((box) => box.left)), Math.max(...marked.map((box) => box.right))];
  const centre = end - start < right - left ? (start + end) / 2 : marked[0].left;
  frame.scrollLeft += centre - (left + right) / 2;
}
