import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { Dialogues } from "./dialogues.ts";

const pipeline = { dialogue: () => ({ steps: [] }) };

it("takes a dialogue's steps one at a time, also after one that fails", async () => {
  const dialogues = new Dialogues(pipeline);
  const id = dialogues.start();
  const slow = dialogues.continue(id, async ({ steps }) => {
    await setTimeout(20);
    steps.push("first");
    throw new Error("failed");
  });
  const next = dialogues.continue(id, async ({ steps }) => [...steps, "second"]);
  await expect(slow).rejects.toThrow("failed");
  expect(await next).toEqual(["first", "second"]);
});

it("forgets the dialogue that was longest unused", async () => {
  const dialogues = new Dialogues(pipeline, 2);
  const [used, idle] = [dialogues.start(), dialogues.start()];
  await dialogues.continue(used, async () => {});
  dialogues.start();
  expect(dialogues.continue(idle, async () => "there")).toBeUndefined();
  expect(await dialogues.continue(used, async () => "there")).toBe("there");
});
