/** The modules that packages start in threads or processes. Each is an entry of the bundle, under its exported name. */
export const WORKERS = [
  "@espalier/coref/training-job",
  "@espalier/dcs/worker",
  "@espalier/dialogue/teaching-job",
  "@espalier/pipeline/resolving-job",
  "@espalier/protoparser/training-job",
  "@espalier/schema/worker",
  "@espalier/syntax/parsing-job",
  "@espalier/syntax/training-job",
  "@espalier/tensor/team",
  "@espalier/tensor/worker",
  "@espalier/web/worker",
];
