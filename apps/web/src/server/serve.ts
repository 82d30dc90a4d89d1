import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { InputError } from "@espalier/io";
import { getRequestListener } from "@hono/node-server";
import { type AppOptions, createApp } from "./app.ts";
import { openServices, type ServiceOptions } from "./services.ts";

export const DEFAULT_PORT = 7300;
const HOST = "127.0.0.1";
/** The limit on a request's headers. It is high because a URL holds a whole search. */
const MAX_HEADER_BYTES = 1 << 18;
/** How long `serve` waits for its files to open. Most bad files fail in this time, before a URL has been announced. */
const OPENING_MS = 1500;

export interface ServeOptions extends ServiceOptions, AppOptions {
  /** The port to listen on, `DEFAULT_PORT` by default. 0 takes any free port. */
  readonly port?: number;
}

export interface Server {
  readonly url: string;
  /** Resolves when the model and the index are open; requests wait for that. If it rejects, the server has closed. */
  readonly ready: Promise<void>;
  close(): Promise<void>;
}

/** Serves the page and the JSON API, on loopback only. */
export async function serve(options: ServeOptions = {}): Promise<Server> {
  const http = createServer({ maxHeaderSize: MAX_HEADER_BYTES });
  await listen(http, options.port ?? DEFAULT_PORT);
  const services = openServices(options);
  http.on("request", getRequestListener(createApp(services, options).fetch));

  const close = async () => {
    http.close().closeAllConnections();
    await services.close();
  };
  const ready = services.ready.catch(async (error) => {
    // Ignore the error if the server was closed while opening, since closing kills the workers that were opening it.
    if (!http.listening) return;
    await close();
    throw error;
  });
  await Promise.race([ready, setTimeout(OPENING_MS, undefined, { ref: false })]);
  return { url: `http://${HOST}:${(http.address() as AddressInfo).port}`, ready, close };
}

async function listen(http: HttpServer, port: number): Promise<void> {
  await once(http.listen(port, HOST), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE" && error.code !== "EACCES") throw error;
    const problem = `port ${port} is ${error.code === "EACCES" ? "reserved" : "in use"}.`;
    throw new InputError(problem, { remedy: "Name another with --port, or 0 for any that is free." });
  });
}
