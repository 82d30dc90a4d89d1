import { Conversation, type Reply } from "@espalier/dialogue";
import { openInterpreter } from "@espalier/dialogue/browser";
import initSqlite from "@sqlite.org/sqlite-wasm";

const [file, question] = document.querySelectorAll("input");
const [form] = document.forms;
const [status] = document.querySelectorAll("p");
const [table] = document.querySelectorAll("table");

const sqlite3 = initSqlite();
const models = { parser: "queries.safetensors", encoder: "english.safetensors" };

async function open(database: string | File): Promise<Conversation> {
  const interpreter = await openInterpreter(database, { sqlite3: await sqlite3, ...models });
  status.textContent = `Ready for questions about ${interpreter.source.name}.`;
  return new Conversation(interpreter);
}

function show({ reason, reading, columns = [], answer }: Reply): void {
  status.textContent = reason ?? reading ?? "";
  const cell = (tag: string, value: unknown) => Object.assign(document.createElement(tag), { textContent: value });
  table.replaceChildren();
  table.insertRow().append(...columns.map((heading) => cell("th", heading)));
  for (const row of answer ?? []) table.insertRow().append(...row.map((value) => cell("td", value)));
}

function report(error: Error): void {
  status.textContent = error.message;
  table.replaceChildren();
}

let conversation = open("solar.sqlite");
conversation.catch(report);

file.onchange = () => {
  if (!file.files?.length) return;
  conversation.then(({ interpreter }) => interpreter.source.close(), console.warn);
  conversation = open(file.files[0]);
  conversation.catch(report);
};

form.onsubmit = (event) => {
  event.preventDefault();
  const text = question.value;
  conversation.then((opened) => opened.ask(text)).then(show, report);
};
