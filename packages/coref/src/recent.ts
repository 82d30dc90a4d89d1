const SLOTS = 512;

/**
 * Memoises a function for the most recent phrases or sentences only. Caching them all would keep a whole novel's
 * working data alive, and the garbage collector busy.
 */
export function rememberRecent<Key extends { readonly index: number }, Result>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const keys: Key[] = [];
  const results: Result[] = [];
  return (key) => {
    const slot = key.index % SLOTS;
    if (keys[slot] !== key) {
      results[slot] = compute(key);
      keys[slot] = key;
    }
    return results[slot];
  };
}
