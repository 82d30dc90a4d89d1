import type { ComponentProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export type Query = Record<string, string | number | readonly string[] | undefined>;

/** Builds a URL from a path and a query. A list gives one parameter for each item, and empty values are left out. */
export function addressOf(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value = ""]) =>
    [value].flat().flatMap((item) => (item === "" ? [] : [[name, String(item)]])),
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}

/** Reads a URL parameter as a whole number. Undefined if it is missing or invalid, as in a hand-edited URL. */
export function numberIn({ searchParams }: URL, name: string): number | undefined {
  const text = searchParams.get(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

export function navigate(href: string, how: "pushState" | "replaceState" = "pushState"): void {
  const isSame = new URL(href, location.href).href === location.href;
  history[isSame ? "replaceState" : how](null, "", href);
  dispatchEvent(new PopStateEvent("popstate"));
}

export function useAddress(): URL {
  const [address, setAddress] = useState(() => new URL(location.href));
  useLayoutEffect(() => {
    const update = () => setAddress(new URL(location.href));
    addEventListener("popstate", update);
    return () => removeEventListener("popstate", update);
  }, []);
  return address;
}

/** A link that navigates without reloading the page. A click with a modifier key is left to the browser. */
export function Link({
  href,
  ...rest
}: Pick<ComponentProps<"a">, "children" | "class" | "aria-current" | "aria-disabled" | "dir"> & { href: string }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (!rest["aria-disabled"]) navigate(href);
  };
  return <a href={href} onClick={follow} {...rest} />;
}
