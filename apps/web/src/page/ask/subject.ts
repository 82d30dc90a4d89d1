/** What is being asked about: the server's own source, or a file that was added. */
export interface Subject {
  /** The added file's name, as the API takes it. */
  readonly source?: string;
  readonly name: string;
  /** Whether the shipped parser answers, which takes SQL and has a description. */
  readonly isShipped: boolean;
  /** It changes with each lesson, edit or new copy of the file, after which what was read of the source is out of date. */
  readonly revision: number;
  readonly onChange: () => void;
}

export const baseName = (path: string) => path.replace(/\?.*/, "").split(/[/\\]/).findLast(Boolean) ?? path;
