// Numbers and ordinals, in digits or in English words. Every function here takes folded tokens.

export interface NumberReading {
  /** The index after its last token. */
  readonly end: number;
  /** The value in decimal digits. It is a string, so that "02139" and numbers past 2^53 stay as they were typed. */
  readonly digits: string;
  readonly ordinal: boolean;
}

const valued = (words: string, valueAt: (index: number) => number) =>
  words.split(" ").map((word, index) => [word, valueAt(index)] as const);

const CARDINALS = new Map([
  ...valued("zero one two three four five six seven eight nine ten eleven twelve", (index) => index),
  ...valued("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", (index) => 13 + index),
  ...valued("twenty thirty forty fifty sixty seventy eighty ninety", (index) => 20 + 10 * index),
]);
const ORDINALS = new Map([
  ...valued("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", (index) => 1 + index),
  ...valued("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", (index) => 13 + index),
  ...valued(
    "twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth",
    (index) => 20 + 10 * index,
  ),
]);
const SCALES = new Map(valued("thousand million billion trillion", (index) => 1000 ** (index + 1)));
const MULTIPLIERS = new Map([...SCALES, ["hundred", 100], ["dozen", 12], ["k", 1000], ["bn", 1e9]]);

const NUMERAL = /^(-?(?:\d[\d,]*(?:\.\d+)?|\.\d+))(e[-+]?\d+)?(st|nd|rd|th|k|bn)?$/;

/** The value of a single number word, such as "seven". */
export function cardinalValue(word: string): number | undefined {
  return CARDINALS.get(word);
}

/** The longest number that starts at `at`. */
export function readNumber(words: readonly string[], at: number): NumberReading | undefined {
  if (words[at] === "minus" || words[at] === "negative") {
    const size = readWithHalf(words, at + 1);
    return size && !size.ordinal && !size.digits.startsWith("-") ? { ...size, digits: `-${size.digits}` } : undefined;
  }
  return readWithHalf(words, at);
}

/** Also reads a following "and a half": "two and a half thousand" is 2500, and "a dozen and a half" is 18. */
function readWithHalf(words: readonly string[], at: number): NumberReading | undefined {
  const whole = readNumeral(words, at) ?? readWords(words, at);
  if (!whole || whole.ordinal || words.slice(whole.end, whole.end + 3).join(" ") !== "and a half") return whole;
  const half = (MULTIPLIERS.get(words[whole.end - 1]) ?? 1) / 2;
  let value = Number(whole.digits) + (whole.digits.startsWith("-") ? -half : half);
  let end = whole.end + 3;
  while (MULTIPLIERS.has(words[end])) value *= MULTIPLIERS.get(words[end++]) ?? 1;
  return { end, digits: digitsOf(value), ordinal: false };
}

/** Writes a number in digits, rounded to 15 figures to undo floating-point error such as that of 1.1 × 1,000,000. */
const digitsOf = (value: number) => String(Number(value.toPrecision(15)));

function readNumeral(words: readonly string[], at: number): NumberReading | undefined {
  const [, written, exponent = "", suffix] = NUMERAL.exec(words[at] ?? "") ?? [];
  if (written === undefined) return undefined;
  const digits = written.replaceAll(",", "").replace(/^\./, "0.") + exponent;
  let scale = MULTIPLIERS.get(suffix) ?? 1;
  const ordinal = suffix !== undefined && scale === 1;
  let end = at + 1;
  while (!ordinal && MULTIPLIERS.has(words[end])) scale *= MULTIPLIERS.get(words[end++]) ?? 1;
  return { end, digits: scale === 1 ? digits : digitsOf(Number(digits) * scale), ordinal };
}

interface Group {
  readonly end: number;
  readonly value: number;
  readonly ordinal: boolean;
}

function belowHundred(words: readonly string[], at: number): Group | undefined {
  const single = (index: number): Group | undefined => {
    const value = CARDINALS.get(words[index]) ?? ORDINALS.get(words[index]);
    return value === undefined ? undefined : { end: index + 1, value, ordinal: ORDINALS.has(words[index]) };
  };
  const tens = single(at);
  const units = tens && !tens.ordinal && tens.value >= 20 ? single(at + 1) : undefined;
  return tens && units && units.value > 0 && units.value < 10 ? { ...units, value: tens.value + units.value } : tens;
}

/** Reads the part after "hundred" or "thousand", unless it starts a second number: "one hundred and two hundred". */
function remainder(words: readonly string[], at: number, read: typeof belowHundred, limit: number): Group | undefined {
  const group = read(words, words[at] === "and" ? at + 1 : at);
  return group && group.value < limit && (MULTIPLIERS.get(words[group.end]) ?? 0) !== limit ? group : undefined;
}

function hundreds(words: readonly string[], at: number): Group | undefined {
  const isArticle = words[at] === "a" && words[at + 1] !== "k" && MULTIPLIERS.has(words[at + 1]);
  const head = isArticle ? { end: at + 1, value: 1, ordinal: false } : belowHundred(words, at);
  if (!head || head.ordinal) return head;
  if (words[head.end] === "dozen") return { ...head, end: head.end + 1, value: head.value * 12 };
  if (words[head.end] !== "hundred") return head;
  const rest = remainder(words, head.end + 1, belowHundred, 100) ?? { ...head, end: head.end + 1, value: 0 };
  return { ...rest, value: head.value * 100 + rest.value };
}

function readWords(words: readonly string[], at: number): NumberReading | undefined {
  if (words[at] === "half" && words[at + 1] === "a" && SCALES.has(words[at + 2])) {
    return { end: at + 3, digits: digitsOf((SCALES.get(words[at + 2]) ?? 0) / 2), ordinal: false };
  }
  let group = hundreds(words, at);
  if (!group) return undefined;
  if (!group.ordinal && group.value < 100) {
    // Years, times and serial numbers are read in pairs: "nineteen ninety one", "five thirty".
    const pair = belowHundred(words, group.end);
    if (pair && !pair.ordinal && pair.value >= 10 && group.value > 0 && !MULTIPLIERS.has(words[pair.end])) {
      return { end: pair.end, digits: String(group.value * 100 + pair.value), ordinal: false };
    }
  }
  if (words[group.end] === "point" && !group.ordinal) {
    let [end, fraction] = [group.end + 1, ""];
    while ((CARDINALS.get(words[end]) ?? 10) < 10) fraction += CARDINALS.get(words[end++]);
    if (fraction) group = { end, value: Number(`${group.value}.${fraction}`), ordinal: false };
  }
  let total = 0;
  for (let scale = SCALES.get(words[group.end]); scale && !group.ordinal; scale = SCALES.get(words[group.end])) {
    total += group.value * scale;
    const end: number = group.end + 1;
    group = remainder(words, end, hundreds, scale) ?? { end, value: 0, ordinal: false };
  }
  return { end: group.end, digits: digitsOf(total + group.value), ordinal: group.ordinal };
}
