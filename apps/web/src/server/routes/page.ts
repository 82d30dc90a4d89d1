import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";

/** Each file with its addresses. They are read at the start, so no request ever names a path on the disk. */
const FILES = {
  "index.html": ["/", "/search", "/search/treelets", "/text"],
  "main.js": ["/main.js"],
  "main.css": ["/main.css"],
  "icon.svg": ["/icon.svg"],
};

export function pageRoutes(): Hono {
  const routes = new Hono();
  for (const [name, paths] of Object.entries(FILES)) {
    const contents = readFileSync(createRequire(import.meta.url).resolve(`@espalier/web/page/${name}`), "utf8");
    const headers = { "Content-Type": String(getMimeType(name)), "Cache-Control": "no-cache" };
    routes.on("GET", paths, etag(), (context) => context.body(contents, 200, headers));
  }
  return routes;
}
