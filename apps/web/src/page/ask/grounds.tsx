import type { DrawnTurn } from "../../api.ts";
import { Fold } from "../shared/forms.tsx";
import { FormDrawing } from "./form-tree.tsx";

/** Collapsed sections that explain an answer: its SQL, its logical form and the examples that support it. */
export function Grounds({ turn: { form, tree, statement, precedents, links } }: { turn: DrawnTurn }) {
  return (
    <>
      {statement && (
        <Fold summary="SQL">
          <pre>{statement}</pre>
        </Fold>
      )}
      {tree && (
        <Fold summary="Logical form">
          <div class="card form">
            <FormDrawing tree={tree} links={links} />
            <code>{form}</code>
          </div>
        </Fold>
      )}
      {precedents.length > 0 && (
        <Fold summary="Precedents">
          <ul class="precedents">
            {precedents.map(({ utterance, form, shared }) => (
              <li key={form}>
                <span dir="auto">{utterance}</span>
                <code title={form}>{shared.join("  ") || form}</code>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </>
  );
}
