export const number = (value: number) => value.toLocaleString("en");

export const count = (value: number, one: string, many = `${one}s`) => `${number(value)} ${value === 1 ? one : many}`;

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** Messages start in lower case, since on a terminal they follow a file name. */
export const sentence = (text: string) => text.replace(/^\p{Ll}(?=\p{Ll}*\s)/u, (letter) => letter.toUpperCase());
