import { expect, it } from "vitest";
import { listsValue, toggleValue } from "./conditions.ts";

it.each([
  ["", "genre", "news", "genre = news"],
  ["genre=news", "genre", "bio", "genre = news|bio"],
  ["genre = news | bio", "genre", "news", "genre = bio"],
  ["genre = news; !speaker", "genre", "news", "!speaker"],
  ["file = /a;b/; genre <> bio", "genre", "news", "file = /a;b/; genre <> bio; genre = news"],
  ["", "newdoc id", 'a "b"; c=1', '"newdoc id" = "a \\"b\\"; c=1"'],
  ['"newdoc id" = "a \\"b\\"; c=1"', "newdoc id", 'a "b"; c=1', ""],
])("in %j, toggles %j = %j", (condition, key, value, toggled) => {
  expect(toggleValue(condition, key, value)).toBe(toggled);
  expect(listsValue(toggled, key, value)).toBe(!listsValue(condition, key, value));
});
