import { useState } from "preact/hooks";

/** What this tab kept under `key`. Storage may be switched off, and then nothing is kept. */
export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage[key]);
  } catch {
    return undefined;
  }
}

/** Keeps a value until the tab is closed. False if there is no room, and then no older value is left under `key`. */
export function keep(key: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** State that outlives a reload. `key` must not change. */
export function useStored<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall<Value>(key) ?? initial);
  const store = (next: Value) => {
    keep(key, next);
    setValue(next);
  };
  return [value, store];
}
