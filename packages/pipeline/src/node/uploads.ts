export * from "@espalier/dialogue/uploads";
