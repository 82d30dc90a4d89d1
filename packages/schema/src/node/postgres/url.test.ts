import { inspect } from "node:util";
import fc from "fast-check";
import { expect, it } from "vitest";
import { printableUrl } from "./url.ts";

it.for([
  ["postgres://ann:p@ss@db.example:5433/shop", "postgres://ann@db.example:5433/shop"],
  ["postgresql://[::1]/shop?password=x&sslmode=require&sslpassword=y", "postgresql://[::1]/shop?sslmode=require"],
  ["postgres://ann:x@/shop?host=/run/postgresql", "postgres://ann@/shop?host=/run/postgresql"],
  ["postgres://db/shop?sslmode=require?password=x", "postgres://db/shop"],
])("prints %s without its password", ([url, printed]) => {
  expect(printableUrl(url)).toBe(printed);
});

it("prints no part of a password, however badly it is escaped", () => {
  const password = fc.string({ unit: fc.constantFrom("Z", "99", ..."@:/?#&=% []\n"), minLength: 1 });
  const url = fc.constantFrom(
    "postgres://ann:*@db/shop",
    "postgres://ann:*@db",
    "postgres://db/shop?password=*",
    "postgres://db/shop&password=*",
  );
  const property = fc.property(url, password, (template, secret) => {
    let printed: string;
    try {
      printed = printableUrl(template.replace("*", secret));
    } catch (error) {
      printed = inspect({ ...(error as Error), message: (error as Error).message });
    }
    expect(printed).not.toMatch(/Z|99/);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
