export * from "@espalier/syntax/documents";
