// Migrates the views, synonyms and examples that a user wrote in a folder of release 0.1.
export { migrate, type OlderFiles } from "./description.ts";
export { treeOfOlderForm } from "./forms.ts";
