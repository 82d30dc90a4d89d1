// Loaded into `espalier serve`: when it prints its address, asks it each question in turn, and then stops it.
import { readFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

async function askAll(url) {
  for (const text of readFileSync("questions.txt", "utf8").trim().split("\n")) {
    const response = await fetch(`${url}/api/ask`, { method: "POST", body: JSON.stringify({ text }) });
    if (!response.ok) throw new Error(await response.text());
    await response.json();
  }
  process.kill(process.pid, "SIGTERM");
}

if (isMainThread && process.argv.includes("serve")) {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (text, ...rest) => {
    const [url] = /http:\S+/.exec(text) ?? [];
    if (url) askAll(url);
    return write(text, ...rest);
  };
}
