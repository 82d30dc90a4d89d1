import { Link } from "./address.tsx";
import { number } from "./format.ts";

export interface Paging {
  /** The current page number, counted from 1. */
  readonly page: number;
  readonly size: number;
  readonly hrefOf: (page: number) => string;
}

export const windowOf = ({ page, size }: Pick<Paging, "page" | "size">) => ({ offset: (page - 1) * size, limit: size });

export function Pager({ page, size, hrefOf, total, label = "Pages" }: Paging & { total: number; label?: string }) {
  const last = Math.max(Math.ceil(total / size), 1);
  if (last === 1 && page === 1) return null;
  // A disabled step is still rendered as a link, so that it does not lose the keyboard focus.
  const step = (to: number, name: string) => {
    const target = Math.min(Math.max(to, 1), last);
    return (
      <Link href={hrefOf(target)} aria-disabled={target === page}>
        {name}
      </Link>
    );
  };
  return (
    <nav class="pager" aria-label={label}>
      {step(1, "First")}
      {step(page - 1, "Previous")}
      <span>
        Page {number(page)} of {number(last)}
      </span>
      {step(page + 1, "Next")}
      {step(last, "Last")}
    </nav>
  );
}
