import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";

const VIEWS = ["/", "/search", "/search/treelets", "/search/compare", "/search/sketch", "/text"];

/** Serves the bundled page. Its files are read at start-up, so no request can name a path on the disk. */
export function pageRoutes(): Hono {
  const routes = new Hono();
  const folder = dirname(createRequire(import.meta.url).resolve("@espalier/web/page/index.html"));
  for (const name of readdirSync(folder)) {
    const contents = readFileSync(join(folder, name), "utf8");
    const headers = { "Content-Type": String(getMimeType(name)), "Cache-Control": "no-cache" };
    const paths = name === "index.html" ? VIEWS : [`/${name}`];
    routes.on("GET", paths, etag(), (context) => context.body(contents, 200, headers));
  }
  return routes;
}
