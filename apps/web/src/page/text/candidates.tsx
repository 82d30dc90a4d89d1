import type { Resolution } from "../../api.ts";
import { percent } from "../shared/format.ts";
import { Meter } from "../shared/forms.tsx";
import { Scroller } from "../trees/scroller.tsx";

const signed = (value: number) =>
  value
    .toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: "exceptZero" })
    .replace("-", "−");

export function Candidates({ resolution }: { resolution: Resolution }) {
  const { pronoun, antecedent, link, dummy, confidence, candidates } = resolution;
  const target = (antecedent ?? link)?.text;
  return (
    <section class="card candidates" aria-label="Candidates">
      <p class="sentence" role="status">
        <strong>{pronoun.text}</strong> {target ? `→ ${target}` : dummy ? "stands for nothing" : "has no antecedent"}{" "}
        <span class="muted small">· {percent(confidence)} sure</span>
      </p>
      {candidates.length > 0 && (
        <>
          <Scroller label="Scores">
            <table>
              <thead>
                <tr>
                  <th>Candidate</th>
                  <th>Chance</th>
                  <th class="figure">Score</th>
                  <th class="figure">DCS</th>
                </tr>
              </thead>
              <tbody>
                {candidates.map(({ mention, antecedent, probability, score, dcs }) => (
                  <tr key={`${mention.sentence} ${mention.first} ${mention.last}`}>
                    <td title={(antecedent ?? mention).text}>
                      <bdi>{(antecedent ?? mention).text}</bdi>
                      {antecedent && mention.kind === "pronoun" && <span class="muted"> via “{mention.text}”</span>}
                    </td>
                    <td class="share">
                      <Meter share={probability} /> {percent(probability)}
                    </td>
                    <td class="figure">{signed(score)}</td>
                    <td class={`figure ${dcs > 0 ? "gain" : "muted"}`}>{signed(dcs)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Scroller>
          <p class="muted small">
            DCS is the part of the score that the vectors added: how well the candidate fits the pronoun’s slot.
          </p>
        </>
      )}
    </section>
  );
}
