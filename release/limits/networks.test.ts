import { describe, expect, it } from "vitest";
import { espalier, refused, script, times, works, write } from "./harness.ts";

describe("4 GB for a network and its batch", () => {
  it("trains at the top of 3.9 GB as it does at the bottom", async () => {
    // The ballast takes up addresses, so that the real work is done where they no longer fit in 31 bits.
    const source = `
      import { Random, train, xavier, zeros } from "@espalier/tensor";
      const start = { words: xavier(5, 8, new Random(1)), tags: xavier(2, 8, new Random(2)), bias: zeros(1, 2) };
      const learn = (ballast) => train(start, {
        steps: 2,
        adam: () => ({ rate: 0.05 }),
        loss(g, p) {
          if (ballast) g.zeros(ballast, 2 ** 18);
          return g.crossEntropy(g.linear(g.tanh(g.gather(p.words, [0, 1, 2])), p.tags, p.bias), [0, 1, 0]);
        },
      });
      for (const ballast of [0, 3900]) console.log(JSON.stringify([...(await learn(ballast)).tags.data]));`;
    const [low, high] = (await works(script(source, { megabytes: 4096, seconds: 20 }))).json();
    expect(high).toEqual(low);
  });

  it.each(["1", "2"])("refuses a parser whose batch would take many times that, on %s threads", async (threads) => {
    const examples = times(2048, (at) => `${"word ".repeat(100)}n${at}\t(f (g x${at % 3}))\n`).join("");
    const settings = { wordWidth: 16, encoderWidth: 2048, training: { batch: 2048, minUpdates: 1, maxUpdates: 1 } };
    const args = [
      "parser",
      "train",
      await write("examples.tsv", examples),
      "--encoder",
      "none",
      "--out",
      "model.safetensors",
    ];
    const flags = ["--settings", await write("settings.json", JSON.stringify(settings)), "--threads", threads];
    await refused(espalier([...args, ...flags], { megabytes: 4608, seconds: 30 }), "do not fit in 4 GB");
  });
});
