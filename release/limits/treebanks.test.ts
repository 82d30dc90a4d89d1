import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { espalier, path, refused, script, times, works, write } from "./harness.ts";

const treelets = (args, caps?) => espalier(["treelets", ...args, "--json"], caps);
const results = async (args, caps?) => (await works(treelets(args, caps))).json();

/** One sentence, in which word `id` hangs from `headOf(id)`. */
const sentence = (count, headOf = (id) => id - 1, stem = "w") =>
  `${times(count, (at) => `${at + 1}\t${stem}${at + 1}\t${stem}${at + 1}\tX\t_\t_\t${headOf(at + 1)}\tdep\t_\t_\n`).join("")}\n`;

const counting = async (bank, request, flags = [], caps?) =>
  treelets(["search", bank, "--requests", await write("requests.txt", request), "--count", ...flags], caps);
const count = async (...args) => (await works(counting(...args))).json()[0];

describe("60,000 nodes in a tree, at any depth", () => {
  it.each([
    ["a chain", (id) => id - 1, 1],
    ["a fan", (id) => Number(id > 1), 59_999],
  ])("indexes, searches and prints %s of 60,000 words", async (name, headOf, leaves) => {
    const [text, index] = [sentence(60_000, headOf), `${name}.db`];
    expect(await results(["index", await write("large.conllu", text), "--out", index])).toEqual([
      { trees: 1, nodes: 60_000 },
    ]);
    const request = "pattern { A [form=w1]; A ->> B } without { B -> * }";
    expect(await count(index, request)).toMatchObject({ matches: leaves, truncated: false });
    expect((await results(["search", index, "global { is_projective }"]))[0].conllu).toBe(text);
    await works(espalier(["treelets", "search", index, "global { is_tree }", "--output", "tree"]));
    const [found] = await results(["retrieve", index, await write("query.conllu", sentence(5, headOf))]);
    expect(found.treelets).toMatchObject([{ nodes: [1, 2, 3, 4, 5], occurrences: 1 }]);
    // As a query, it may run out of budget, but not of time or memory.
    await results(["retrieve", index, "large.conllu"], { megabytes: 1024 });
  });

  const brackets = (depth) => `${"(S ".repeat(depth - 1)}a${")".repeat(depth - 1)}`;

  it("takes brackets that are 60,000 deep", async () => {
    const file = await write("deep.ptb", brackets(60_000));
    expect(await count(file, "pattern { P ->> W; W [form=a] }")).toMatchObject({ matches: 60_000 });
    expect((await results(["search", file, "pattern { W [form=a] }"]))[0].brackets.trim()).toBe(brackets(60_000));
  });

  it.each([
    ["huge.conllu", () => sentence(1_000_000), "huge.conllu:60001: this sentence has more than 60000 words"],
    ["huge.ptb", () => brackets(6_000_000), "more than 60000 nodes"],
  ])("refuses %s", async (name, make, cause) => {
    await refused(treelets(["index", await write(name, make()), "--out", "huge.db"]), cause);
  });
});

describe("500,000 hyperedges in a forest", () => {
  /** A thousand tags over one word, and phrases that each have a hyperedge to every tag. */
  function* forest(hyperedges) {
    yield "sentence 1 :\ntea\n";
    yield times(1000, (tag) => `T${tag}[0,0] => tea ||| -1\n`).join("");
    for (let phrase = 1; phrase < hyperedges / 1000; phrase++)
      yield times(1000, (tag) => `P${phrase}[0,0] => T${tag}[0,0] ||| -1\n`).join("");
  }

  it("indexes 500,000, and finds the last", async () => {
    await results(["index", await write("large.egret", forest(500_000)), "--out", "forest.db"]);
    const [found] = await results(["retrieve", "forest.db", await write("query.ptb", "(P499 (T999 tea))")]);
    expect(found.treelets).toContainEqual(expect.objectContaining({ text: "P499(T999(tea))", occurrences: 1 }));
  });

  it("refuses 5,000,000", async () => {
    const file = await write("huge.egret", forest(5_000_000));
    await refused(treelets(["index", file, "--out", "huge.db"]), "more than 500000 hyperedges");
  });
});

// So many real rows would take 80 GB. Here the first segment only claims them, which numbers the next one's as high.
describe("2³¹ rows in an index", () => {
  const claiming = async (rows, index) => {
    await results(["index", await write("first.conllu", sentence(3)), "--out", index]);
    await works(
      script(`import { Database } from "./node_modules/@espalier/treelets/dist/sqlite/database.js";
        import { SegmentStore } from "./node_modules/@espalier/treelets/dist/sqlite/segment-store.js";
        new SegmentStore(new Database("${index}").exec("UPDATE segments SET rows = ${rows}"), "${index}").finish(0);`),
    );
    return write("next.conllu", sentence(4, undefined, "v").repeat(1000));
  };

  it("retrieves from the last rows below it", async () => {
    await results(["index", await claiming(2 ** 31 - 5001, "full.db"), "--out", "full.db"]);
    const [found] = await results(["retrieve", "full.db", await write("query.conllu", sentence(4, undefined, "v"))]);
    expect(found.treelets).toMatchObject([{ nodes: [1, 2, 3, 4], occurrences: 1000 }]);
  });

  it("refuses more, and keeps the index", async () => {
    const next = await claiming(2 ** 31 - 5000, "over.db");
    const before = readFileSync(path("over.db"));
    await refused(treelets(["index", next, "--out", "over.db"]), "the limit is 2147483648");
    expect(readFileSync(path("over.db")).equals(before)).toBe(true);
  });
});

/** Twenty chains of 300 words, with 6,000 different forms. */
const chains = () => write("chains.conllu", times(20, (at) => sentence(300, undefined, `s${at}w`)).join(""));

describe("250 nodes in a request", () => {
  const chain = (nodes) => `pattern { ${times(nodes - 1, (at) => `N${at} -> N${at + 1}`).join("; ")} }`;

  it("counts a chain of 250", async () => {
    expect(await count(await chains(), chain(250))).toMatchObject({ matches: 20 * 52, truncated: false });
  });

  it("refuses 25,000", async () => refused(counting(await chains(), chain(25_000)), "more than 250 nodes"));
});

describe("a million characters in a request", () => {
  const filled = (start, piece, end, length = 1_000_000) => {
    let text = start;
    for (let at = 0; text.length + piece(at).length + end.length <= length; at++) text += piece(at);
    return text + end;
  };

  it("counts a list of 100,000 words", async () => {
    const request = filled("pattern { X [form=s0w1", (at) => `|"s1w${at}"`, "] }");
    expect(await count(await chains(), request)).toMatchObject({ matches: 301 });
  });

  it("counts the same list as a regular expression", async () => {
    const request = filled("pattern { X [form=/s0w1", (at) => `|s1w${at}`, "/] }");
    expect(await count(await chains(), request)).toMatchObject({ matches: 301 });
  });

  it("refuses 50 million", async () => {
    await refused(counting(await chains(), `pattern { X [] ${";".repeat(5e7)} }`), "longer than 1000000 characters");
  });
});

describe.each([
  ["blocks", 3, (pieces) => `pattern { X [upos] } ${pieces((form) => `without { X [form=${form}] }`).join(" ")}`, -1],
  ["clauses", 2, (pieces) => `pattern { X [upos]; ${pieces((form) => `X.form <> ${form}`).join("; ")} }`, -1],
  ["alternatives", 1, (pieces) => `pattern { X [upos=X, !lemma]|${pieces((form) => `[form=${form}]`).join("|")} }`, 1],
])("2,000 parts in a request, as %s", (_, partsEach, request, sign) => {
  const repeating = (length) =>
    request((piece) => times(length, (at) => piece(`s${at % 20}w${Math.floor(at / 20) + 1}`)));

  it("counts with 2,000", async () => {
    const length = Math.floor(1996 / partsEach);
    expect((await count(await chains(), repeating(length))).matches).toBe(sign > 0 ? length : 6000 - length);
  });

  it("refuses 30,000 of them", async () => {
    await refused(counting(await chains(), repeating(30_000)), "more than 2000 blocks, clauses and tests");
  });
});

describe("a million hits to sort or sample", () => {
  const pairs = async (words, ...flags) =>
    treelets(["search", await write("pairs.conllu", sentence(words)), "pattern { A [upos]; B [upos] }", ...flags]);

  it("sorts 999,000", async () => {
    expect((await works(pairs(1000, "--sort", "right", "--limit", "1"))).json()).toHaveLength(1);
  });

  it("refuses to sort 10⁸, and samples them", async () => {
    await refused(pairs(10_000, "--sort", "right"), "at most 1000000 hits");
    expect((await works(pairs(10_000, "--sample", "2"))).json()).toHaveLength(2);
  });
});

describe("2,000 characters in a key to group by", () => {
  const nested = (depth) => `${"(".repeat(depth)}X.upos${")".repeat(depth)}`;
  const grouping = async (depth) => counting(await chains(), "pattern { X [upos] }", ["--group-by", nested(depth)]);

  it("takes 2,000, nested as deep as they can be", async () => {
    expect((await works(grouping(997))).json()[0].groups).toMatchObject([{ matches: 6000 }]);
  });

  it("refuses 100,000", () => refused(grouping(50_000), "longer than 2000 characters"));
});

describe("10⁹ steps of work", () => {
  const words = (length) => write("words.conllu", sentence(length));

  it("counts 9 × 10⁸ steps' worth exactly", async () => {
    const counts = await count(await words(13_000), "pattern { A []; B [] }");
    expect(counts).toMatchObject({ matches: 13_001 * 13_000, truncated: false });
  });

  it("truncates a count of 10²⁰", async () => {
    const { stderr, json } = await works(counting(await words(10_000), "pattern { A []; B []; C []; D []; E [] }"));
    expect(json()).toMatchObject([{ truncated: true }]);
    expect(stderr).toContain("the budget ran out");
  });
});

describe("2²⁴ different treelets in a comparison, and 2²¹ in one sentence", () => {
  /** Any set of a word's unlike children makes a treelet with it. */
  const comparing = async (children, maxSize) => {
    const fan = await write(
      "fan.conllu",
      sentence(children + 1, (id) => Number(id > 1)),
    );
    const reference = await write("reference.conllu", sentence(1));
    return treelets(["compare", fan, reference, "--label", "lemma", "--max-size", String(maxSize)], {
      megabytes: 2048,
      seconds: 30,
    });
  };

  it.each([
    [5700, 3, (5700 * 5701) / 2],
    [20, 100, 2 ** 20 - 1],
  ])("counts those of %i children, up to %i words", async (children, maxSize, total) => {
    expect((await works(comparing(children, maxSize))).json()).toMatchObject([{ total }]);
  });

  it.each([
    [50_000, 3, "more than 16777216 different treelets"],
    [99, 100, "this sentence has too many treelets"],
  ])("refuses those of %i children, up to %i words", (children, maxSize, cause) =>
    refused(comparing(children, maxSize), cause),
  );
});

describe("2 × 10⁷ steps in retrieval", () => {
  /** A word with that many unlike children has 2ⁿ treelets, and each child is one more. */
  const listing = async (children) => {
    const fan = await write(
      "fan.conllu",
      sentence(children + 1, (id) => Number(id > 1)),
    );
    const [{ treelets, truncated }] = await results(["retrieve", fan, fan, "--all"], { megabytes: 1024 });
    return { listed: treelets.length, truncated };
  };

  it("lists all the treelets of a word with 16 children", async () => {
    expect(await listing(16)).toEqual({ listed: 2 ** 16 + 16, truncated: false });
  });

  it.each([18, 100])("truncates those of a word with %i", async (children) => {
    expect((await listing(children)).truncated).toBe(true);
  });
});
