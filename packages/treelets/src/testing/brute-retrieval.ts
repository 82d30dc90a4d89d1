/** Retrieval straight from its definition: list every treelet, list every occurrence, and compare all pairs. */

interface Edge {
  from: number;
  to: number;
  relation?: string;
  group: number;
  position: number;
  gap: boolean;
}
interface Graph {
  nodes: { label: string; tag?: string; isWord: boolean }[];
  edges: Edge[];
}

function graphOf(tree, kind: string, options): Graph {
  const graph: Graph = { nodes: [], edges: [] };
  if (tree.words) {
    for (const word of tree.words) {
      graph.nodes.push({ label: word[options.label ?? "lemma"], tag: options.tag && word[options.tag], isWord: true });
      for (
        let branch = word;
        branch.head > 0 && (branch === word || options.gaps);
        branch = tree.words[branch.head - 1]
      ) {
        const gap = branch !== word;
        const side = options.sides ? word.id < branch.head : "";
        const relation = `${gap || word.deprel} ${side}`;
        graph.edges.push({ from: branch.head - 1, to: word.id - 1, relation, group: 0, position: branch.id, gap });
      }
    }
  } else if (tree.hyperedges) {
    graph.nodes = tree.nodes.map(({ label }, at) => ({ label, isWord: at < tree.wordCount }));
    graph.edges = tree.hyperedges.flatMap(({ head, tails }, group) =>
      tails.map((to, position) => ({ from: head, to, group, position, gap: false })),
    );
  } else {
    const add = ({ label, children }) => {
      const from = graph.nodes.push({ label, isWord: kind === "plain" || children.length === 0 }) - 1;
      for (const [position, child] of children.entries())
        graph.edges.push({ from, to: add(child), group: 0, position, gap: false });
      return from;
    };
    add(tree);
  }
  return graph;
}

const product = (lists) => lists.reduce((all, list) => all.flatMap((some) => list.map((one) => [...some, one])), [[]]);
const subsets = (items) => product(items.map((item) => [[], [item]])).map((choice) => choice.flat());
const areSiblings = (edges: Edge[]) =>
  edges.every((edge, at) => at === 0 || (edge.group === edges[0].group && edge.position > edges[at - 1].position));

function treeletsAt(graph: Graph, node: number) {
  const below = graph.edges.filter(({ from }) => from === node).sort((a, b) => a.position - b.position);
  return subsets(below)
    .filter(areSiblings)
    .flatMap((edges) => product(edges.map((edge) => treeletsAt(graph, edge.to).map((child) => ({ edge, child })))))
    .flatMap((children) =>
      (graph.nodes[node].tag ? [false, true] : [false]).map((byTag) => ({ node, byTag, children })),
    );
}

/** A treelet's occurrences at the node `image`. Each is a list of strings that map query parts to tree parts. */
function occurrencesAt(query: Graph, treelet, graph: Graph, image: number): string[][] {
  const [ours, theirs] = [query.nodes[treelet.node], graph.nodes[image]];
  if (ours.isWord !== theirs.isWord || (treelet.byTag ? ours.tag !== theirs.tag : ours.label !== theirs.label))
    return [];
  const choices = treelet.children.map(({ edge }) =>
    graph.edges.filter(({ from, relation }) => from === image && relation === edge.relation),
  );
  return product(choices)
    .filter(areSiblings)
    .flatMap((edges) =>
      product(
        treelet.children.map(({ edge, child }, at) =>
          occurrencesAt(query, child, graph, edges[at].to).map((facts) => [
            `e${query.edges.indexOf(edge)}=${graph.edges.indexOf(edges[at])}`,
            ...facts,
          ]),
        ),
      ),
    )
    .map((parts) => [`n${treelet.node}/${treelet.byTag}=${image}`, ...parts.flat()]);
}

const membersOf = (treelet) => [treelet, ...treelet.children.flatMap(({ child }) => membersOf(child))];
const isPartOf = (small: string[], large: string[]) => small.every((fact) => large.includes(fact));

export function bruteRetrieve(kind: string, trees, queryTree, options) {
  const query = graphOf(queryTree, kind, options);
  const graphs = trees.map((tree) => graphOf(tree, kind, options));
  const treelets = query.nodes
    .flatMap((_, node) => treeletsAt(query, node))
    .map((treelet) => {
      const members = membersOf(treelet);
      const gaps = members.flatMap(({ children }) => children).filter(({ edge }) => edge.gap);
      return { treelet, members, penalty: members.filter(({ byTag }) => byTag).length + gaps.length };
    })
    .filter(({ members }) => members.some(({ node, byTag }) => !byTag && query.nodes[node].isWord))
    .filter(
      ({ members, penalty }) => members.length <= (options.maxSize ?? Infinity) && penalty <= (options.maxPenalty ?? 0),
    )
    .map(({ treelet, members, penalty }) => ({
      nodes: members.map(({ node }) => node + 1).sort((a, b) => a - b),
      penalty,
      occurrences: graphs.flatMap((graph, tree) =>
        graph.nodes
          .flatMap((_, image) => occurrencesAt(query, treelet, graph, image))
          .map((facts) => [`t${tree}`, ...facts]),
      ),
    }))
    .filter(({ occurrences }) => occurrences.length > 0);
  const dominates = (large, small) =>
    large.nodes.length > small.nodes.length &&
    small.occurrences.every((facts) => large.occurrences.some((more) => isPartOf(facts, more)));
  return treelets
    .filter((treelet) => options.all || !treelets.some((other) => dominates(other, treelet)))
    .map(({ nodes, penalty, occurrences }) => ({
      nodes,
      penalty,
      occurrences: occurrences.length,
      trees: new Set(occurrences.map(([tree]) => tree)).size,
    }));
}
