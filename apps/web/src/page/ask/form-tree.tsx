import { hierarchy } from "d3-hierarchy";
import type { DrawnTurn, FormTree } from "../../api.ts";
import { type Branch, Branches } from "../trees/branches.tsx";
import { Scroller } from "../trees/scroller.tsx";

interface Nested extends Branch {
  readonly children: readonly Nested[];
}

/** Draws a logical form as a tree. Under each predicate are the words of the question that produced it. */
export function FormDrawing({ tree, links }: { tree: FormTree; links: DrawnTurn["links"] }) {
  const branchOf = (node: FormTree): Nested => {
    const { label, role, children } = node;
    // A binder's variable and type read better beside it than as branches.
    const isHeading = (child: FormTree) => role === "binder" && ["declaration", "keyword"].includes(child.role);
    const words = links.find(({ symbol }) => symbol === label)?.words.join(" ");
    return {
      label: [label, ...children.filter(isHeading).map((child) => child.label)].join(" "),
      style: node === tree ? `${role} top` : role,
      note: words && `“${words}”`,
      children: children.filter((child) => !isHeading(child)).map(branchOf),
    };
  };
  return (
    <Scroller label="The form as a tree" subject={tree}>
      <Branches root={hierarchy<Branch>(branchOf(tree))} title="Logical form" />
    </Scroller>
  );
}
