// Times one job through one interface. Each leaves what it writes in `out`, which is emptied first.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { PROGRAM } from "../program.ts";
import { childrenCpuMs, endedChildrenCpuMs } from "../web/cpu.ts";
import { serving } from "../web/served.ts";
import type { Api, Job } from "./job.ts";
import { JOBS } from "./jobs.js";

/** In seconds. CPU time is that of all threads and processes. */
export interface Times {
  readonly wall: number;
  readonly cpu: number;
}

const RUN_LIBRARY = join(import.meta.dirname, "run-library.js");

/** Gives nothing if the job has no such interface. */
export async function timeJob(name: string, way: "cli" | "library" | "page", folder: string) {
  const { before, cli, library, page } = JOBS[name];
  process.chdir(folder);
  rmSync("out", { recursive: true, force: true });
  mkdirSync("out");
  before?.();
  if (way === "cli") return cli && timed(() => runCommand(cli));
  if (way === "library") return library && timed(() => execFileSync(process.execPath, [RUN_LIBRARY, name]));
  if (!page) return undefined;
  return serving([...page.flags, "--uploads", "out/uploads", "--time-limit", "100"], async (url) => {
    const api = apiAt(url);
    await untilReady(api);
    return timed(() => page.use(api));
  });
}

async function timed(work: () => unknown): Promise<Times> {
  const cpuMs = () => childrenCpuMs() + endedChildrenCpuMs();
  const [cpuBefore, start] = [cpuMs(), performance.now()];
  await work();
  return { wall: (performance.now() - start) / 1000, cpu: (cpuMs() - cpuBefore) / 1000 };
}

async function runCommand({ args: argsOf, input, calls }: NonNullable<Job["cli"]>): Promise<unknown> {
  const [command, ...rest] = argsOf();
  if (command === "serve") return serving(rest, (url) => untilReady(apiAt(url)));
  const args = [PROGRAM, command, ...rest];
  if (!calls) {
    const stdin = input && readFileSync(input);
    return execFileSync(process.execPath, args, { input: stdin, stdio: "pipe", maxBuffer: 2 ** 29 });
  }
  const client = new Client({ name: "benchmark", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  try {
    for (const call of calls()) {
      const { isError, content } = await client.callTool(call);
      if (isError) throw new Error(JSON.stringify(content));
    }
  } finally {
    await client.close();
  }
}

function apiAt(url: string): Api {
  const send = async (route: string, query: Record<string, string> = {}, request?: RequestInit) => {
    const response = await fetch(`${url}/api/${route}?${new URLSearchParams(query)}`, request);
    const body = await response.text();
    if (!response.ok) throw new Error(`${route}: ${body}`);
    return JSON.parse(body);
  };
  return {
    get: send,
    post: (route, fields) => send(route, {}, { method: "POST", body: JSON.stringify(fields) }),
    upload: (name) => send("uploads/add", { name }, { method: "POST", body: readFileSync(name) }),
  };
}

/** These requests wait for the parser and the index. */
async function untilReady(api: Api): Promise<void> {
  const { ask, search } = await api.get("status");
  if (ask.state !== "absent") await api.get("source");
  if (search.state !== "absent") await api.get("corpus");
}
