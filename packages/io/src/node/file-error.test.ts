import { constants } from "node:os";
import { expect, it } from "vitest";
import { explainFileError } from "./file-error.ts";

it.each([
  [{ code: "ENOSPC" }, "the disk is full"],
  [{ code: "EROFS" }, "this file system is read-only"],
  [{ code: "Unknown system error", errno: -constants.errno.EDQUOT }, "your disk quota is used up"],
])("explains %j", (error, problem) => {
  expect(explainFileError(error, "a.txt").message).toContain(`a.txt: ${problem}`);
});
