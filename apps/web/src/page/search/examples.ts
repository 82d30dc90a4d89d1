import type { Kind } from "../../api.ts";

interface ExampleRequest {
  readonly title: string;
  readonly request: string;
  readonly key?: readonly string[];
  readonly associate?: string;
}

/** Example requests for dependency trees. They use only universal tags and relations, so they suit any language. */
const DEPENDENCY: readonly ExampleRequest[] = [
  { title: "Subject, verb, object", request: "pattern { V [upos=VERB]; V -[nsubj]-> S; V -[obj]-> O }" },
  { title: "Passives with no agent", request: "pattern { V -[nsubj:pass]-> S }\nwithout { V -[obl:agent]-> A }" },
  { title: "Relative clauses", request: "pattern { N -[acl:relcl]-> V }" },
  {
    title: "Which verbs prefer two objects?",
    request: "pattern { V [upos=VERB] }",
    key: ["V.lemma"],
    associate: "V -[iobj]-> I; V -[obj]-> O",
  },
  { title: "Word order", request: "pattern { V -[nsubj]-> S; V -[obj]-> O }", key: ["S#V#O"] },
  { title: "Adjective before noun?", request: "pattern { N [upos=NOUN]; N -[amod]-> A }", key: ["whether { A << N }"] },
  { title: "What nouns govern", request: "pattern { N [upos=NOUN]; e: N -> D }", key: ["e.label"] },
];

const CONSTITUENT: readonly ExampleRequest[] = [
  { title: "Noun phrases with a clause", request: "pattern { N [label=NP]; C [label=SBAR]; N -> C }" },
  { title: "What verb phrases hold", request: "pattern { V [label=VP]; V -> C }", key: ["C.label"] },
];

const ANY: readonly ExampleRequest[] = [
  { title: "Commonest labels", request: "pattern { X [form] }", key: ["X.form"] },
];

export const examplesFor = (kind: Kind) =>
  kind === "dependency" ? DEPENDENCY : kind === "constituent" ? CONSTITUENT : ANY;
