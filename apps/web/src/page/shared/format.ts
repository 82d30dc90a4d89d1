export const number = (value: number) => value.toLocaleString("en");

export const count = (value: number, one: string, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;

/** Formats a share as a percentage. A small nonzero share gets a decimal or "<0.1%", never "0%". */
export function percent(share: number): string {
  if (share === 0 || share >= 0.0095) return `${Math.round(share * 100)}%`;
  return share < 0.001 ? "<0.1%" : `${(share * 100).toFixed(1)}%`;
}

/** Capitalises a message. Messages start in lower case, since on a terminal they follow a file name. */
export const sentence = (text: string) => text.replace(/^\p{Ll}(?=\p{Ll}*\s)/u, (letter) => letter.toUpperCase());

const TWO_PLACES = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** Formats a number for display, to two decimals, or three significant digits if below 1: 1,234.57 or 0.00123. */
export const figure = (value: number) => (Math.abs(value) < 1 ? THREE_DIGITS : TWO_PLACES).format(value);
