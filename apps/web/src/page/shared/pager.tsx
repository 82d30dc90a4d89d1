import { Link } from "./address.tsx";
import { number } from "./format.ts";

export interface Paging {
  /** From 1. */
  readonly page: number;
  readonly size: number;
  readonly hrefOf: (page: number) => string;
}

export const windowOf = ({ page, size }: Paging) => ({ offset: (page - 1) * size, limit: size });

export function Pager({ page, size, hrefOf, total }: Paging & { total: number }) {
  const last = Math.max(Math.ceil(total / size), 1);
  if (last === 1 && page === 1) return null;
  const step = (to: number, label: string) =>
    to >= 1 && to <= last && to !== page ? <Link href={hrefOf(to)}>{label}</Link> : <span class="faint">{label}</span>;
  return (
    <nav class="pager" aria-label="Pages">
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
