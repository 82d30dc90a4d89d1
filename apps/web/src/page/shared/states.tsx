import type { ComponentChildren } from "preact";
import type { Fault } from "../../api.ts";
import type { Resource } from "./api.ts";
import { sentence } from "./format.ts";

export function Empty({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading({ children }: { children: ComponentChildren }) {
  return (
    <p class="loading" role="status">
      {children}
    </p>
  );
}

export function Failure({ fault: { problem, remedy, line, column } }: { fault: Fault }) {
  const place = [line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
  return (
    <p class="notice failure" role="alert">
      <strong>{sentence(place ? `${place}: ${problem}` : problem)}</strong> {remedy}
    </p>
  );
}

export function Notice({ children }: { children: ComponentChildren }) {
  return <p class="notice">{children}</p>;
}

export function Notes({ notes = [] }: { notes?: readonly string[] }) {
  return notes.map((note) => (
    <p key={note} class="muted small" dir="auto">
      {note}
    </p>
  ));
}

interface LoadedProps<Value> {
  resource: Resource<Value>;
  /** The text to show while loading, such as "Searching". */
  doing: string;
  children: (value: Value) => ComponentChildren;
}

/** Keeps the last result in view, dimmed, while the next one loads. */
export function Loaded<Value>({ resource: { value, fault, isLoading }, doing, children }: LoadedProps<Value>) {
  if (fault) return <Failure fault={fault} />;
  return (
    <div class="loaded" aria-busy={isLoading}>
      {isLoading && <Loading>{doing}…</Loading>}
      {value !== undefined && <div>{children(value)}</div>}
    </div>
  );
}
