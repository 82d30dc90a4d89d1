import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { RECIPES } from "../settings.ts";
import { readSettings } from "./settings.ts";

const folder = mkdtempSync(join(tmpdir(), "espalier-settings-"));
afterAll(() => rmSync(folder, { recursive: true }));
function read(text) {
  writeFileSync(join(folder, "a.json"), text);
  return readSettings(join(folder, "a.json"));
}

it.each(Object.entries(RECIPES))("reads the whole %s recipe, as Notepad saves it", async (_, recipe) => {
  expect(await read(`\uFEFF${JSON.stringify(recipe, null, 2).replaceAll("\n", "\r\n")}`)).toEqual(recipe);
});

it.each([
  ['{\r"beam": 2,\r}', "a.json:3: this is not valid JSON"],
  ['{\n"beam": NaN}', /a.json(:2)?: this is not valid JSON.*NaN/s],
  ['{\n"baem": 2}', 'a.json:2: there is no setting "baem"'],
])("places the fault in %j", (text, message) => expect(read(text)).rejects.toThrow(message));

it("either refuses damaged settings as bad input, or reads them as written", async () => {
  const sound = '{"beam": 3, "training": {"rate": 0.5}}';
  const property = fc.asyncProperty(
    fc.nat(sound.length),
    fc.nat(9),
    fc.constantFrom("", "null", ...'{[",9-'),
    async (at, cut, added) => {
      const text = sound.slice(0, at) + added + sound.slice(at + cut);
      const settings = await read(text).catch((error) => error);
      if (settings instanceof Error) expect(settings.name).toBe("InputError");
      else expect(settings).toEqual(JSON.parse(text));
    },
  );
  await fc.assert(property, { seed: 1 });
});
