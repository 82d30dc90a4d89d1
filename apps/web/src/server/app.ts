import { InputError } from "@espalier/io";
import { Hono } from "hono";
import { STATUS, type Status } from "../api/status.ts";
import { TEXT } from "../api/text.ts";
import { faultOf, Refusal } from "../faults.ts";
import { guards } from "./guards.ts";
import { routesOf } from "./handlers.ts";
import { askRoutes } from "./routes/ask.ts";
import { pageRoutes } from "./routes/page.ts";
import { searchRoutes } from "./routes/search.ts";
import { sourceRoutes } from "./routes/sources.ts";
import type { Services } from "./services.ts";

export interface AppOptions {
  /** Origins, such as `http://localhost:5173`, whose pages may call the API. */
  readonly allowOrigin?: readonly string[];
  /** The path of DCS word vectors for resolving pronouns, to use instead of the bundled ones. */
  readonly dcs?: string;
}

export function createApp(services: Services, { allowOrigin = [], dcs }: AppOptions): Hono {
  const { own, sources, index, searchers, exporters, readers } = services;
  const status = async (): Promise<Status> => {
    if (index.status(() => ({})).state === "ready") await (await index.get()).refresh();
    return { ask: own.status(({ details }) => details()), search: index.status(({ details }) => details) };
  };
  const description = async () => (await import("./openapi.ts")).openApiDescription();
  return new Hono()
    .use(guards(allowOrigin))
    .route("/", pageRoutes())
    .route("/api", routesOf(STATUS, { status, "openapi.json": description }))
    .route("/api", askRoutes(sources))
    .route("/api", sourceRoutes(sources))
    .route("/api", searchRoutes(index, searchers, exporters))
    .route(
      "/api",
      routesOf(TEXT, { text: ({ text }, { req }) => readers.tasks({ signal: req.raw.signal }).read(text, { dcs }) }),
    )
    .notFound(({ req }) => {
      throw new Refusal(404, { problem: `there is nothing to ${req.method} here.`, remedy: "The page is at /." });
    })
    .onError((error, context) => {
      const status = error instanceof Refusal ? error.status : error instanceof InputError ? 400 : 500;
      return context.json({ error: faultOf(error) }, status);
    });
}
