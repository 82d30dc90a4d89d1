/** How often each value was seen. */
export class Tally<Value> extends Map<Value, number> {
  total = 0;

  static of<Value>(values: Iterable<Value>): Tally<Value> {
    const tally = new Tally<Value>();
    for (const value of values) tally.add(value);
    return tally;
  }

  add(value: Value): void {
    this.set(value, (this.get(value) ?? 0) + 1);
    this.total++;
  }

  /** The values seen at least `least` times, commonest first. */
  ranked(least = 1): Value[] {
    return [...this]
      .filter(([, count]) => count >= least)
      .sort(([, a], [, b]) => b - a)
      .map(([value]) => value);
  }
}

/** A tally for each key. */
export class Tallies<Value> extends Map<string, Tally<Value>> {
  add(key: string, value: Value): void {
    const tally = this.get(key) ?? new Tally();
    tally.add(value);
    this.set(key, tally);
  }
}
