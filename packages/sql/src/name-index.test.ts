import { NameIndex } from "@espalier/schema";
import { expect, it } from "vitest";
import { connect, SHOP, SHOP_VIEWS } from "./testing/databases.ts";

const shop = connect(
  `${SHOP}; INSERT INTO customers VALUES (6, ' McBolt ', 'Leeds', 1, '')`,
  `${SHOP_VIEWS} CREATE VIEW place AS SELECT town FROM customers`,
);
const index = await NameIndex.open(
  shop,
  new Map([
    ["customer", [1]],
    ["t", ["York", "Hull"]],
    ["n", [1, 2]],
  ]),
);

it("finds every namesake, and tells them apart", async () => {
  const things = await index.find(["acme", "orders of"], false);
  expect(things.map(({ value }) => value)).toEqual([1, 5]);
  expect(await index.factsAbout(things[1])).toEqual([
    ["town", "Hull"],
    ["age", 2],
  ]);
});

it("finds the view of a type from its constants", async () => {
  expect(await index.find(["leeds"], false)).toEqual([{ type: "t", value: "Leeds", name: "Leeds" }]);
  expect([await index.lacks("t", "Paris"), await index.lacks("t", "York"), await index.lacks("n", 99)]).toEqual([
    true,
    false,
    false,
  ]);
});

it("finds odd capitals and padding in a thorough search, and takes quotes as text", async () => {
  expect(await index.find(["mcbolt"], false)).toEqual([]);
  expect(await index.find(["mcbolt", "dyn'o", "' OR 1 --"], true)).toMatchObject([{ value: 4 }, { value: 6 }]);
});

it("suggests near names only", async () => {
  expect(await index.near("leads")).toEqual(["Leeds"]);
  expect(await index.near("narnia")).toEqual([]);
});
