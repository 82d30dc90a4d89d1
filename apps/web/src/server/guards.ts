import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { every, except } from "hono/combine";
import { cors } from "hono/cors";
import { secureHeaders } from "hono/secure-headers";
import { Refusal } from "../faults.ts";

export const MAX_BODY_BYTES = 1 << 20;

/** The allowed Host headers. Other names are refused, to prevent DNS rebinding. Any port is allowed, for tunnels. */
const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

/** The routes that write or show files. No page of another origin may call them, even an allowed origin. */
const OWN_PAGE_ONLY = /^\/api\/(?:uploads|description)/;

/** Other sites may link to the page. Only the page itself, `allowedOrigins` and programs may call the API. */
function ownSiteOnly(allowedOrigins: readonly string[]): MiddlewareHandler {
  return async ({ req }, next) => {
    const [host = "", origin, site] = ["host", "origin", "sec-fetch-site"].map((name) => req.header(name));
    if (!LOOPBACK.test(host))
      throw new Refusal(403, { problem: "this is not the server's host name.", remedy: "Use localhost or 127.0.0.1." });
    const isOpen = !OWN_PAGE_ONLY.test(req.path);
    // With no Origin header, as when another site loads a URL as an image or a script, go by Sec-Fetch-Site.
    const isForeign =
      origin === undefined
        ? req.path.startsWith("/api/") && (site === "cross-site" || site === "same-site")
        : origin !== `http://${host}` && !(isOpen && allowedOrigins.includes(origin));
    if (isForeign) {
      const remedy = isOpen
        ? "To let a page of your own call it, start the server with --allow-origin."
        : "Add files and edit the description on the server's own page.";
      throw new Refusal(403, { problem: "other sites may not use this server.", remedy });
    }
    await next();
  };
}

export function guards(allowedOrigins: readonly string[]): MiddlewareHandler {
  const none = ["'none'"];
  return every(
    secureHeaders({
      contentSecurityPolicy: { defaultSrc: ["'self'"], baseUri: none, objectSrc: none, frameAncestors: none },
      strictTransportSecurity: false,
      xFrameOptions: "DENY",
    }),
    ownSiteOnly(allowedOrigins),
    cors({ origin: [...allowedOrigins], allowMethods: ["GET", "POST"] }),
    // An upload has a limit of its own, which is checked as it streams to the disk.
    except(
      "/api/uploads/add",
      bodyLimit({
        maxSize: MAX_BODY_BYTES,
        onError: () => {
          const problem = `the body is larger than ${MAX_BODY_BYTES} bytes.`;
          throw new Refusal(413, { problem, remedy: "Send it in smaller parts." });
        },
      }),
    ),
  );
}
