import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const SCRIPT = `import { serve } from "@espalier/web";
console.log((await serve({ port: 0, ...JSON.parse(process.argv[1]) })).url);`;

/** The built server in a process of its own, which a test may kill. */
export async function startServer(options: object, env: object = {}) {
  const child = spawn(process.execPath, ["--input-type=module", "--eval", SCRIPT, JSON.stringify(options)], {
    cwd: import.meta.dirname,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!url) throw new Error("The server did not start.");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  return { url, kill, ...clientOf(url) };
}

/** An HTTP client for tests. Unlike `fetch`, it sends a path and headers exactly as they are given. */
export function clientOf(url: string) {
  const send = async (path: string, { body = undefined, ...options } = {}) => {
    const outgoing = request(url, { path, method: body === undefined ? "GET" : "POST", agent: false, ...options });
    const [response] = await once(outgoing.end(body), "response");
    const contents = await text(response);
    const isJson = response.headers["content-type"] === "application/json";
    return { status: response.statusCode, headers: response.headers, ...(isJson && JSON.parse(contents)), contents };
  };
  return {
    send,
    get: (name: string, query = {}, options = {}) => send(`/api/${name}?${new URLSearchParams(query)}`, options),
    post: (name: string, body: object, options = {}) =>
      send(`/api/${name}`, { body: JSON.stringify(body), ...options }),
  };
}
