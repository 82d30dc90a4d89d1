// Takes the place of `node:module` in bundled packages, so that a worker shares its code with the program.
import { existsSync } from "node:fs";
import * as nodeModule from "node:module";
import { join } from "node:path";

export function createRequire(from: string) {
  const require = nodeModule.createRequire(from);
  const resolve = (name: string) => {
    // Shared chunks, this one among them, lie at the top of the bundle.
    const bundled = join(import.meta.dirname, name.replace("@espalier/", ""));
    return [`${bundled}.js`, bundled].find(existsSync) ?? require.resolve(name);
  };
  return Object.assign((name: string) => require(name), { resolve });
}
