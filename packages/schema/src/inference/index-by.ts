// Builds a case-insensitive lookup from a key to the items that have it. An item may have several keys.

export function indexBy<T>(items: readonly T[], keysOf: (item: T) => readonly string[]): (key: string) => readonly T[] {
  const index = new Map<string, T[]>();
  for (const item of items) {
    for (const key of keysOf(item))
      (index.get(key.toLowerCase()) ?? index.set(key.toLowerCase(), []).get(key.toLowerCase()))?.push(item);
  }
  return (key) => index.get(key.toLowerCase()) ?? [];
}
