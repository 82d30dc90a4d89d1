import { useState } from "preact/hooks";

/** Reads a value from `sessionStorage`. Undefined if there is none, or if storage is switched off. */
export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage[key]);
  } catch {
    return undefined;
  }
}

/** Saves a value in `sessionStorage`. Returns false if it does not fit, and then leaves no older value under `key`. */
export function keep(key: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Like `useState`, but saved in `sessionStorage` so that it survives a reload. `key` must not change. */
export function useStored<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => recall<Value>(key) ?? initial);
  const store = (next: Value) => {
    keep(key, next);
    setValue(next);
  };
  return [value, store];
}
