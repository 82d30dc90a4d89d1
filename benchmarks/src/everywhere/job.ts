/** The JSON API of a running server. A request that fails throws. */
export interface Api {
  get(route: string, query?: Record<string, string>): Promise<Record<string, { state?: string }>>;
  post(route: string, fields: object): Promise<{ dialogue?: string }>;
  upload(file: string): Promise<unknown>;
}

/** The same work, through each interface that has it. It runs in the folder that `writeInputs` filled. */
export interface Job {
  /** Not timed. */
  readonly before?: () => void;
  readonly cli?: {
    readonly args: () => string[];
    /** The file to give as standard input. */
    readonly input?: string;
    /** The tools that an MCP client calls. */
    readonly calls?: () => { name: string; arguments: Record<string, unknown> }[];
  };
  /** Runs in a process of its own, so it imports what it needs, as a user's program would. */
  readonly library?: () => Promise<unknown>;
  /** The server starts with these flags, and only the requests are timed. */
  readonly page?: { readonly flags: string[]; readonly use: (api: Api) => Promise<unknown> };
}
