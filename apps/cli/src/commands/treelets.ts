import type { Command } from "commander";
import { addFileCommands } from "./treelets/files.ts";
import { addRetrievalCommands } from "./treelets/retrieve.ts";
import { addSearchCommand } from "./treelets/search.ts";
import { addStudyCommands } from "./treelets/study.ts";

export function addTreeletsCommands(program: Command): void {
  const group = program.command("treelets").description("index and search treebanks");
  addFileCommands(group);
  addSearchCommand(group);
  addStudyCommands(group);
  addRetrievalCommands(group);
}
