import type { ComponentChildren } from "preact";

/** A form that stays on the page. Ctrl+Enter sends it from a text area too. */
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
