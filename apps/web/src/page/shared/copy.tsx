import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 2000;

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setOutcome("Copied"),
      () => setOutcome("The browser refused to copy"),
    );
  return (
    <button type="button" class="plain" aria-live="polite" onClick={copy}>
      {outcome ?? label}
    </button>
  );
}
