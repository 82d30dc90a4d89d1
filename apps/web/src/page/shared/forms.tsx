import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** A form that calls `onSubmit` instead of loading a page. Ctrl+Enter submits it, even from a text area. */
export function Form(props: { onSubmit: () => void; class?: string; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  const onKeyDown = (event: KeyboardEvent) =>
    event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(event);
  return (
    <form class={props.class} onSubmit={submit} onKeyDown={onKeyDown}>
      {props.children}
    </form>
  );
}

export function Meter({ share }: { share: number }) {
  return (
    <span class="meter" aria-hidden="true">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}

export function CodeBox({ label, value, onInput }: { label: string; value: string; onInput: (text: string) => void }) {
  return (
    <label class="grow">
      {label}
      <textarea
        class="code"
        required
        spellcheck={false}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

interface FoldProps {
  summary: ComponentChildren;
  children: ComponentChildren;
  /** Whether it starts open. */
  isOpen?: boolean;
  class?: string;
}

/** A collapsible section. Its children are rendered only while it is open. */
export function Fold({ summary, children, isOpen = false, ...rest }: FoldProps) {
  const [open, setOpen] = useState(isOpen);
  return (
    <details {...rest} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}
