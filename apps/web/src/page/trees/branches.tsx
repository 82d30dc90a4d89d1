import { cluster, type HierarchyNode, type HierarchyPointNode, tree } from "d3-hierarchy";
import { typeface } from "./measure.ts";

const [SYMBOL, WORD, NOTE] = [typeface(13, "mono"), typeface(16, "serif"), typeface(11, "sans")];
const [GAP, PADDING, HALF_HEIGHT] = [10, 8, 12];

export interface Branch {
  readonly label: string;
  /** The CSS classes that colour the node. */
  readonly style: string;
  readonly isWord?: boolean;
  /** Small text to show beneath the node. */
  readonly note?: string;
}

interface BranchesProps {
  root: HierarchyNode<Branch>;
  title: string;
  /** Gives each leaf a column of its own, so that the leaves read as a sentence. */
  keepsWordOrder?: boolean;
  isMirrored?: boolean;
}

const faceOf = ({ isWord }: Branch) => (isWord ? WORD : SYMBOL);
const boxWidth = (branch: Branch) => faceOf(branch).width(branch.label) + 2 * PADDING;
const fullWidth = (branch: Branch) => Math.max(boxWidth(branch), NOTE.width(branch.note ?? ""));

/** Draws a top-down tree, such as a logical form or a constituent tree. */
export function Branches({ root, title, keepsWordOrder, isMirrored }: BranchesProps) {
  // The width that a node needs. Columns are spaced by leaves alone, so an only child makes room for its parent too.
  const room = ({ data, parent }: HierarchyNode<Branch>): number =>
    Math.max(fullWidth(data), keepsWordOrder && parent?.children?.length === 1 ? room(parent) : 0);
  const layOut = (keepsWordOrder ? cluster<Branch>() : tree<Branch>())
    .nodeSize([isMirrored ? -1 : 1, 1])
    .separation((a, b) => (room(a) + room(b)) / 2 + GAP);
  const nodes = layOut(root).descendants();
  for (const node of nodes) node.y = node.depth * (keepsWordOrder ? 36 : 62);
  const bottomOf = ({ y, data }: HierarchyPointNode<Branch>) => y + HALF_HEIGHT + (data.note ? 17 : 0);
  const most = (of: (node: HierarchyPointNode<Branch>) => number) =>
    GAP + nodes.reduce((found, node) => Math.max(found, of(node)), 0);
  const [left, right] = [-1, 1].map((side) => most(({ x, data }) => side * x + fullWidth(data) / 2));
  const top = HALF_HEIGHT + GAP;
  const [width, height] = [left + right, top + most(bottomOf)];

  const link = ({ x, y, parent }: HierarchyPointNode<Branch>) => {
    if (!parent) return "";
    const [start, end] = [bottomOf(parent), y - HALF_HEIGHT];
    const middle = (start + end) / 2;
    return `M${parent.x} ${start}${keepsWordOrder ? `V${middle}H${x}V` : `C${parent.x} ${middle} ${x} ${middle - 4} ${x} `}${end}`;
  };
  return (
    <svg width={width} height={height} viewBox={`${-left} ${-top} ${width} ${height}`} role="img" aria-label={title}>
      <path class="links" d={nodes.map(link).join("")} />
      {nodes.map(({ x, y, data }) => (
        <g key={`${x} ${y}`} class={`branch ${data.style}`} transform={`translate(${x} ${y})`}>
          <rect x={-boxWidth(data) / 2} y={-HALF_HEIGHT} width={boxWidth(data)} height={2 * HALF_HEIGHT} rx={6} />
          <text y={4.5} style={faceOf(data).style}>
            {data.label}
          </text>
          {data.note && (
            <text y={HALF_HEIGHT + 13} class="name" style={NOTE.style}>
              {data.note}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
