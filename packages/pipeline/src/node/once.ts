/** Loads something when it is first needed, and keeps it. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => {
    loaded ??= load();
    return loaded;
  };
}

export const lazySyntax = () => once(async () => (await import("@espalier/syntax/node")).loadSyntaxParser());
