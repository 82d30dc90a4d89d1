/** What is being asked about: the server's own source, or a file that was added. */
export interface Subject {
  /** The name of an added file, as the API takes it. Undefined for the server's own source. */
  readonly source?: string;
  readonly name: string;
  /** Whether the built-in parser answers. If so, corrections are written in SQL, and there is a description file. */
  readonly isShipped: boolean;
  /**
   * A number that changes after each lesson, edit or new upload of the file, so that components fetch their data again.
   */
  readonly revision: number;
  readonly onChange: () => void;
}

export const baseName = (path: string) => path.replace(/\?.*/, "").split(/[/\\]/).findLast(Boolean) ?? path;
