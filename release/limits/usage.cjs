// Loaded into each process of a case, and into those that it starts, to say on exit what the process used.
const { appendFileSync } = require("node:fs");

if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => appendFileSync(process.env.USAGE_FILE, `${JSON.stringify(process.resourceUsage())}\n`));
}
