"""Counts the EWT requests with spaCy's DependencyMatcher, by their numbers from 1.

Usage: dependency_matcher.py FILE [PATTERNS], where PATTERNS is a JSON list of other requests' nodes.

Only the matcher is timed. What it cannot say (negation, agreement, distinct nodes) is filtered afterwards, for free.
Request 19, on crossing arcs, has no pattern to give it.
"""

import json
import sys
import time

from spacy.attrs import LOWER
from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab


def read_docs(path, vocab):
    with open(path, encoding="utf-8") as file:
        blocks = file.read().strip().split("\n\n")
    for block in blocks:
        rows = [row for row in (line.split("\t") for line in block.split("\n")) if row[0].isdigit()]
        _, words, lemmas, tags, _, feats, heads, deps, _, _ = map(list, zip(*rows))
        heads = [int(head) - 1 if head != "0" else at for at, head in enumerate(heads)]
        morphs = ["" if feat == "_" else feat for feat in feats]
        doc = Doc(vocab, words=words, lemmas=lemmas, pos=tags, morphs=morphs, heads=heads, deps=deps)
        doc.user_data["is_review"] = "# sent_id = reviews-" in block
        yield doc


def dep(label, **more):
    return {"DEP": label, **more}


def has(feature):
    return {"IS_SUPERSET": [feature]}


def lacks(token, *labels):
    return all(child.dep_ not in labels for child in token.children)


def is_bare_relative(verb):
    return lacks(verb, "mark") and all(child.morph.get("PronType") != ["Rel"] for child in verb.children)


def differ_in_number(*tokens):
    first, second = (token.morph.get("Number") for token in tokens)
    return first and second and first != second


VERB, NOUN = {"POS": "VERB"}, {"POS": "NOUN"}

# The first node, then (earlier node, operator, attributes) for each other one, and a filter on the matched tokens.
REQUESTS = {
    1: ([{"LEMMA": "make", **VERB}], None),
    2: ([dep("nsubj"), (0, "<", {})], None),
    3: ([dep({"REGEX": "^nsubj(:|$)"}), (0, "<", {})], None),
    4: ([VERB, (0, ">", dep("nsubj")), (0, ">", dep("obj"))], None),
    5: ([dep("iobj"), (0, "$++", dep("obj"))], None),
    6: ([dep("aux:pass"), (0, "<", {}), (1, ">", dep("obl:agent")), (2, ">", dep("case", LEMMA="by"))], None),
    7: ([dep("nsubj:pass")], lambda subject: lacks(subject.head, "obl:agent")),
    8: ([VERB, (0, ">++", dep("nsubj"))], lambda verb, _: lacks(verb, "expl")),
    9: ([NOUN, (0, ">-", dep("amod", POS="ADJ"))], None),
    10: ([dep("amod"), (0, "<", {}), (1, ">", dep("amod"))], None),
    11: ([VERB, (0, ">", dep("obl"))], lambda verb, _: sum(child.dep_ == "obl" for child in verb.children) == 1),
    12: ([dep("obj", MORPH=has("Number=Sing"), **NOUN)], lambda noun: lacks(noun, "det", "nmod:poss", "nummod")),
    13: ([{"TEXT": {"REGEX": "ing$"}, **NOUN}], None),
    14: ([VERB], lambda verb: verb.morph.get("Tense") not in ([], ["Past"])),
    15: ([{"POS": {"IN": ["VERB", "AUX"]}}], lambda verb: not verb.morph.get("Tense")),
    16: ([dep("acl:relcl")], is_bare_relative),
    17: ([dep("obj"), (0, "$++", dep("compound:prt"))], lambda noun, _: noun.head.i < noun.i),
    18: ([dep("cop"), (0, "<", {}), (1, ">", dep("nsubj"))], lambda cop, _, subject: differ_in_number(cop, subject)),
    20: ([dep("root", POS={"IN": ["NOUN", "PROPN"]})], lambda noun: lacks(noun, "cop")),
    21: ([dep({"NOT_IN": ["nsubj", "nsubj:pass", "obj", "nmod:poss"]}, POS="PRON")], None),
    22: ([dep("nmod"), (0, ">", dep("case")), (0, ">", dep("nmod")), (2, ">", dep("case"))], None),
    23: ([{"LOWER": {"IN": ["a", "an"]}}, (0, ".", {"POS": "ADJ"}), (1, ".", NOUN)], None),
    24: ([{"MORPH": has("Mood=Imp")}], lambda verb: verb.doc.user_data["is_review"]),
    25: ([{"LEMMA": {"IN": ["say", "think", "want"]}}, (0, ">", dep({"REGEX": "^.comp$"}))], None),
}


def count(docs, vocab, nodes, keeps):
    pattern = [{"RIGHT_ID": "0", "RIGHT_ATTRS": nodes[0]}]
    for at, (left, operator, attributes) in enumerate(nodes[1:], 1):
        pattern.append({"LEFT_ID": str(left), "REL_OP": operator, "RIGHT_ID": str(at), "RIGHT_ATTRS": attributes})
    matcher = DependencyMatcher(vocab)
    matcher.add("request", [pattern])
    start = time.process_time()
    found = [matcher(doc) for doc in docs]
    ms = (time.process_time() - start) * 1000
    counts = [
        sum(len(set(ids)) == len(ids) and bool(not keeps or keeps(*(doc[i] for i in ids))) for _, ids in matches)
        for doc, matches in zip(docs, found)
    ]
    return {"matches": sum(counts), "sentences": sum(map(bool, counts)), "ms": ms}


if len(sys.argv) > 2:
    REQUESTS = {number: (nodes, None) for number, nodes in enumerate(json.loads(sys.argv[2]), 1)}
vocab = Vocab(lex_attr_getters={LOWER: str.lower})
docs = list(read_docs(sys.argv[1], vocab))
print(json.dumps({number: count(docs, vocab, *request) for number, request in REQUESTS.items()}))
