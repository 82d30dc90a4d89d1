/** @import { Api, Job } from "../job.ts" */
import { command, drain, linesOf } from "./shared.js";

const QUESTION = "What is the average price of river shops in York?";
const QUERY = "SELECT town, avg(price) FROM river_shop GROUP BY town";
const FORM = "(query (show river_shop.town (avg river_shop.price)))";
const SOLAR = { model: "solar.safetensors", db: "solar.sqlite", views: "views.sql" };
const SOLAR_FLAGS = Object.entries(SOLAR).flatMap(([flag, file]) => [`--${flag}`, file]);

/**
 * @param {import("@espalier/pipeline/node").PipelineFiles} files
 * @param {string} questions
 */
async function answerFile(files, questions) {
  const { openPipeline, runFile } = await import("@espalier/pipeline/node");
  const pipeline = await openPipeline(files);
  await drain(runFile(pipeline, questions));
  await pipeline.close();
}

/**
 * @param {Api} api
 * @param {string} questions
 */
async function askPage(api, questions) {
  /** @type {string | undefined} */
  let dialogue;
  for (const text of linesOf(questions)) ({ dialogue } = await api.post("ask", { text, dialogue }));
}

/**
 * The first answer from a source, which on the page is a file that was just dropped there.
 * @param {string} db
 * @returns {Job}
 */
const firstAnswer = (db) => ({
  cli: command(`ask ${db}`, QUESTION),
  async library() {
    const pipeline = await (await import("@espalier/pipeline/node")).openPipeline({ db });
    await pipeline.ask(QUESTION);
    await pipeline.close();
  },
  page: {
    flags: ["--db", "solar.sqlite"],
    async use(api) {
      await api.upload(db);
      await api.get("suggestions", { source: db });
      await api.post("ask", { source: db, text: QUESTION });
    },
  },
});

/** @type {Record<string, Job>} */
export const ASKING = {
  "ask: questions": {
    cli: { ...command("ask shop.sqlite"), input: "shop-questions.txt" },
    library: () => answerFile({ db: "shop.sqlite" }, "shop-questions.txt"),
    page: { flags: ["--db", "shop.sqlite"], use: (api) => askPage(api, "shop-questions.txt") },
  },
  "ask: rows": firstAnswer("long.sqlite"),
  "ask: tables": firstAnswer("wide.sqlite"),
  "ask: CSV": firstAnswer("river_shop.csv"),
  query: {
    cli: command("query long.sqlite", QUERY),
    library: async () => (await import("@espalier/pipeline/query")).runQuery("long.sqlite", QUERY),
    page: { flags: ["--db", "long.sqlite"], use: (api) => api.post("answer", { form: FORM }) },
  },
  init: {
    cli: command("init wide.sqlite --out out/wide"),
    library: async () => (await import("@espalier/pipeline/init")).init({ db: "wide.sqlite", out: "out/wide" }),
  },
  run: {
    cli: command("run questions.txt", ...SOLAR_FLAGS),
    library: () => answerFile(SOLAR, "questions.txt"),
    page: { flags: SOLAR_FLAGS, use: (api) => askPage(api, "questions.txt") },
  },
  serve: {
    cli: command("serve --db wide.sqlite --index trees.db"),
    async library() {
      const server = await (await import("@espalier/web")).serve({ db: "wide.sqlite", index: "trees.db", port: 0 });
      await server.ready;
      await server.close();
    },
  },
  mcp: {
    cli: {
      ...command("mcp --db shop.sqlite"),
      calls: () => linesOf("shop-questions.txt").map((question) => ({ name: "ask", arguments: { question } })),
    },
  },
};
