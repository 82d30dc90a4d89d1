import { join } from "node:path";
import { InputError } from "@espalier/io";
import { afterAll, describe, expect, it } from "vitest";
import { WorkerPool } from "./pool.ts";

const job = { module: join(import.meta.dirname, "../../fixtures/echo-job.js"), data: "#" };

describe.each([1, 2])("a pool of %i", (threads) => {
  const pool = new WorkerPool(job, threads);
  afterAll(() => pool.close());

  it("uses workers only if it has several threads", async () => {
    expect(await pool.run(1)).toEqual({ text: "#1", isMainThread: threads === 1 });
  });

  it("keeps the order of an endless input, and reads only a little ahead", async () => {
    let read = 0;
    function* numbers() {
      for (;;) yield read++;
    }
    let expected = 0;
    for await (const { text } of pool.map(numbers())) {
      expect(text).toBe(`#${expected++}`);
      expect(read - expected).toBeLessThan(20);
      if (expected === 50) break;
    }
  });

  it("gives an output without waiting for the next input", async () => {
    let answer;
    const answered = new Promise((resolve) => {
      answer = resolve;
    });
    async function* dialogue() {
      yield 1;
      await answered;
      yield 2;
    }
    const texts = [];
    for await (const { text } of pool.map(dialogue())) answer(texts.push(text));
    expect(texts).toEqual(["#1", "#2"]);
  });

  it("gives all outputs that precede a fault in the input", async () => {
    function* faulty() {
      yield* [1, 2, 3, 4, 5, 6, 7, 8, 9];
      throw new Error("bad line");
    }
    const texts = [];
    const consume = async () => {
      for await (const { text } of pool.map(faulty())) texts.push(text);
    };
    await expect(consume).rejects.toThrow("bad line");
    expect(texts).toHaveLength(9);
  });

  it("passes an input error on with its place and remedy", async () => {
    const error = await pool.run(-1).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toBe("numbers.txt:2: negative.\n  Remove it.");
  });
});
