/** A sentence as plain lists of nodes and edges, with the layers that a request's text names. */
import { featurePairs } from "@espalier/trees";

export function graphOf(sentence, request: string) {
  const enhanced = /E:|enhanced=|\.enhanced|EMPTY/.test(request);
  const emptyNodes = enhanced || /textform|wordform/.test(request) ? sentence.emptyNodes : [];
  const tokenOf = ({ id }) => sentence.multiwordTokens.find(({ first, last }) => first <= id && id <= last);
  const textform = (word) => (tokenOf(word) ? (tokenOf(word).first === word.id ? tokenOf(word).form : "_") : word.form);
  const tokens = [
    { id: 0, form: "__0__" },
    ...sentence.words.map((word) => ({ ...word, textform: textform(word), wordform: word.form })),
    ...emptyNodes.map((node) => ({ ...node, id: node.after + node.index / 10, textform: "_", wordform: "__EMPTY__" })),
  ].sort((a, b) => a.id - b.id);
  const nodes = tokens.map((token) => ({
    ...token,
    ...Object.fromEntries([token.feats ?? "_", token.misc ?? "_"].flatMap(featurePairs)),
  }));
  const placeOf = (id) => nodes.findIndex((node) => node.id === Number(id));

  const basic = sentence.words.map(({ id, head, deprel }) => ({ from: placeOf(head), to: placeOf(id), label: deprel }));
  const edges = [...basic];
  for (const [to, { deps = "_" }] of enhanced ? nodes.entries() : [])
    for (const [, head, label] of deps.matchAll(/([\d.]+):([^|]+)/g))
      edges.push({ from: placeOf(head), to, label: `E:${label}` });
  for (const [anchor, { id, Cxn }] of request.includes("Cxn=") ? [...nodes.entries()] : []) {
    if (!Cxn) continue;
    const from = nodes.push({ id, form: "_", Cxn }) - 1;
    edges.push({ from, to: anchor, label: "Cxn=anchor" });
    for (const [to, { CxnElt }] of nodes.entries())
      if (CxnElt === `${id}:${Cxn}.Part@p`) edges.push({ from, to, label: "Cxn=Part" });
  }
  return { comments: sentence.comments, nodes, basic, edges };
}

/** A constituent tree as a graph. Each node lists the positions of its words, and the anchor has position 0. */
export function phrasesOf(root) {
  const [nodes, edges] = [[{ id: 0, span: [0] }], []];
  let position = 0;
  const visit = ({ label, children }, from: number) => {
    const node = { id: nodes.length, [children.length > 0 ? "label" : "form"]: label, span: [] };
    edges.push({ from, to: nodes.push(node) - 1, label: "" });
    node.span = children.length > 0 ? children.flatMap((child) => visit(child, node.id)) : [++position];
    return node.span;
  };
  visit(root, 0);
  return { nodes, basic: edges, edges };
}
