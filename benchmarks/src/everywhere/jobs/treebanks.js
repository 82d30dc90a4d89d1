/** @import { Api, Job } from "../job.ts" */
import { copyFileSync } from "node:fs";
import { command, read, readTrees } from "./shared.js";

const INDEX = "trees.db";
const OUT = "out/trees.db";
/** The index holds two files, which are the halves of the treebank. */
const HALVES = ["first.conllu", "second.conllu"];
const FIRST = 'file = "first.conllu"';
const CLAUSES = "pattern { V [upos=VERB]; V -[nsubj]-> S; V -[obj]-> O }";
const VERBS = "pattern { V [upos=VERB] }";
const OBJECT = "V -[obj]-> O";

const openIndex = async () => (await import("@espalier/treelets/sqlite")).openIndex(INDEX);

/** @param {(api: Api) => Promise<unknown>} use */
const onPage = (use) => ({ flags: ["--index", INDEX], use });

/** @param {"retrieve" | "findSimilar"} call */
async function answerQueries(call) {
  const [bank, treelets] = [await openIndex(), await import("@espalier/treelets")];
  for (const query of await readTrees("queries.conllu")) treelets[call](bank, query);
}

/** @type {Record<string, Job>} */
export const TREEBANKS = {
  "treelets index": {
    cli: command(`treelets index --out ${OUT}`, ...HALVES),
    async library() {
      const { treeFile } = await import("@espalier/treelets/node");
      const sources = HALVES.map((file) => treeFile(file));
      await (await import("@espalier/treelets/sqlite")).writeIndex(OUT, sources);
    },
  },
  "treelets files": {
    cli: command(`treelets files ${INDEX}`),
    library: async () => (await openIndex()).listFiles(),
  },
  "treelets remove": {
    before: () => copyFileSync(INDEX, OUT),
    cli: command(`treelets remove ${OUT} ${HALVES[0]}`),
    library: async () => (await import("@espalier/treelets/sqlite")).removeFiles(OUT, [HALVES[0]]),
  },
  "treelets search": {
    cli: command(`treelets search ${INDEX} --limit 10`, CLAUSES),
    library: async () => (await import("@espalier/treelets/search")).countMatches(await openIndex(), CLAUSES),
    page: onPage((api) => api.get("search", { request: CLAUSES })),
  },
  "search --associate": {
    cli: command(`treelets search ${INDEX} --group-by V.lemma --associate`, OBJECT, VERBS),
    library: async () =>
      (await import("@espalier/treelets/study")).associate(await openIndex(), VERBS, ["V.lemma"], OBJECT),
    page: onPage((api) => api.get("association", { request: VERBS, key: "V.lemma", associate: OBJECT })),
  },
  "treelets compare": {
    cli: command(`treelets compare ${INDEX} --within`, FIRST),
    async library() {
      const first = (await import("@espalier/treelets/search")).subcorpus(await openIndex(), FIRST);
      return (await import("@espalier/treelets/study")).compareTreelets(first, first.rest(), { limit: 50 });
    },
    page: onPage((api) => api.get("comparison", { within: FIRST })),
  },
  "treelets sketch": {
    cli: command(`treelets sketch ${INDEX} have`),
    library: async () => (await import("@espalier/treelets/study")).sketchWord(await openIndex(), "have"),
    page: onPage((api) => api.get("sketch", { lemma: "have" })),
  },
  "treelets retrieve": {
    cli: command(`treelets retrieve ${INDEX} queries.conllu`),
    library: () => answerQueries("retrieve"),
    page: onPage(async (api) => {
      for (const sentence of read("queries.conllu").trim().split("\n\n")) await api.get("treelets", { sentence });
    }),
  },
  "treelets similar": {
    cli: command(`treelets similar ${INDEX} queries.conllu`),
    library: () => answerQueries("findSimilar"),
  },
  "treelets frequent": {
    cli: command(`treelets frequent ${INDEX}`),
    library: async () => (await import("@espalier/treelets")).frequentTreelets(await openIndex(), { limit: 50 }),
  },
  "treelets rules": {
    cli: command(`treelets rules ${INDEX} queries.conllu --target ${INDEX} --alignments itself.align`),
    async library() {
      const { extractRules } = await import("@espalier/treelets");
      const { alignTreebanks } = await import("@espalier/treelets/node");
      const parallel = await alignTreebanks(await openIndex(), await openIndex(), "itself.align");
      for (const query of await readTrees("queries.conllu")) extractRules(parallel, query, { maxSize: 5 });
    },
  },
};
