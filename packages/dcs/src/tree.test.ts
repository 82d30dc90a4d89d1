import { expect, it } from "vitest";
import { joinsOf } from "./joins.ts";
import { clause, sentence } from "./testing/sentences.ts";
import { dcsNodes, onwardEdges } from "./tree.ts";

/** Each edge once, from its earlier word: `word field field word`. */
function edgesOf(text) {
  const nodes = dcsNodes(sentence(text));
  return nodes.flatMap((node, id) =>
    (node?.edges ?? [])
      .filter((edge) => nodes.indexOf(edge.node) > id)
      .map(({ here, there, node: other }) => `${node.word} ${here} ${there} ${other.word}`),
  );
}

const PAST = "Tense=Past|VerbForm=Part";

it.each([
  [
    "subjects, objects and particles",
    "Him/PRON/2/nsubj give/VERB/0/root up/ADP/2/compound:prt the/DET/5/det 12/NUM/2/obj not/ADV/2/advmod",
    ["he/PRON ARG SUBJ give up/VERB", "give up/VERB COMP ARG *NUMERAL*/NOUN"],
  ],
  [
    "a passive",
    "Bob/PROPN/3/nsubj:pass be/AUX/3/aux:pass see/VERB/0/root by/ADP/5/case NASA/PROPN/3/obl",
    ["bob/NOUN ARG COMP see/VERB", "see/VERB SUBJ ARG NASA/NOUN"],
  ],
  ["a noun predicate", "ann/PROPN/3/nsubj be/AUX/3/cop pilot/NOUN/0/root", ["ann/NOUN ARG ARG pilot/NOUN"]],
  ["an adjective predicate", "ann/PROPN/3/nsubj be/AUX/3/cop tall/ADJ/0/root", ["ann/NOUN ARG SUBJ tall/ADJ"]],
  [
    "a place predicate",
    "ann/PROPN/4/nsubj be/AUX/4/cop in/ADP/4/case rome/PROPN/0/root",
    ["ann/NOUN ARG in rome/NOUN"],
  ],
  [
    "modifiers of a noun",
    `my/PRON/4/nmod:poss old/ADJ/4/amod break/VERB/4/amod/${PAST} cup/NOUN/0/root of/ADP/6/case tea/NOUN/4/nmod`,
    ["i/PRON 's ARG cup/NOUN", "old/ADJ SUBJ ARG cup/NOUN", "break/VERB COMP ARG cup/NOUN", "cup/NOUN ARG of tea/NOUN"],
  ],
  [
    "modifiers of a verb",
    "pay/VERB/0/root ann/PROPN/1/iobj today/NOUN/1/obl:tmod if/SCONJ/5/mark ask/VERB/1/advcl",
    ["pay/VERB ARG iobj ann/NOUN", "pay/VERB ARG when today/NOUN", "pay/VERB ARG if ask/VERB"],
  ],
  ["subject control", "try/VERB/0/root to/PART/3/mark run/VERB/1/xcomp", ["try/VERB SUBJ SUBJ run/VERB"]],
  [
    "object control",
    "ask/VERB/0/root bo/PROPN/1/obj run/VERB/1/xcomp",
    ["ask/VERB COMP ARG bo/NOUN", "ask/VERB COMP SUBJ run/VERB"],
  ],
  ["a subject gap", "man/NOUN/0/root who/PRON/3/nsubj run/VERB/1/acl:relcl", ["man/NOUN ARG SUBJ run/VERB"]],
  [
    "an object gap",
    "book/NOUN/0/root bo/PROPN/3/nsubj read/VERB/1/acl:relcl",
    ["book/NOUN ARG COMP read/VERB", "bo/NOUN ARG SUBJ read/VERB"],
  ],
  [
    "an oblique gap",
    "town/NOUN/0/root in/ADP/3/case which/PRON/4/obl live/VERB/1/acl:relcl",
    ["town/NOUN in ARG live/VERB"],
  ],
  [
    "whose",
    "man/NOUN/0/root whose/PRON/3/nmod:poss dog/NOUN/4/nsubj bark/VERB/1/acl:relcl",
    ["man/NOUN 's SUBJ bark/VERB", "dog/NOUN ARG SUBJ bark/VERB"],
  ],
  ["a wh-clause", "know/VERB/0/root what/PRON/3/obj say/VERB/1/ccomp", ["know/VERB COMP COMP say/VERB"]],
  [
    "predicates that share a subject",
    "run/VERB/0/root and/CCONJ/4/cc be/AUX/4/aux:pass catch/VERB/1/conj",
    ["run/VERB SUBJ COMP catch/VERB"],
  ],
  [
    "conjuncts, with their own prepositions",
    "go/VERB/0/root by/ADP/3/case bus/NOUN/1/obl on/ADP/5/case foot/NOUN/3/conj",
    ["go/VERB ARG by bus/NOUN", "go/VERB ARG on foot/NOUN"],
  ],
  ["a word with no rule", "run/VERB/0/root fall/VERB/1/parataxis", []],
])("converts %s", (_, text, edges) => {
  expect(edgesOf(text)).toEqual(edges);
});

it("lets no path go from one conjunct to another", () => {
  const [, ann, bo, eat] = dcsNodes(sentence("ann/PROPN/3/nsubj bo/PROPN/1/conj eat/VERB/0/root fig/NOUN/3/obj"));
  expect(onwardEdges(eat, ann).map(({ node }) => node.word)).toEqual(["fig/NOUN"]);
  expect(onwardEdges(eat, undefined).map(({ node }) => node)).toContain(bo);
});

it("carries a chain's noun along its pronouns", () => {
  const sentences = [clause("john", "kill", "bob"), clause("he", "flee", "town"), clause("police", "arrest", "him")];
  const links = [
    { antecedent: { sentence: 0, word: 1 }, anaphor: { sentence: 1, word: 1 } },
    { antecedent: { sentence: 1, word: 1 }, anaphor: { sentence: 2, word: 3 } },
  ];
  const { antecedent } = joinsOf({ sentences, links }, sentences.map(dcsNodes))[1];
  expect([antecedent.word, antecedent.edges[0].node.word]).toEqual(["john/NOUN", "flee/VERB"]);
});
