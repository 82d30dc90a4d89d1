import type { Odds } from "../../api.ts";
import { percent } from "../shared/format.ts";
import { Meter } from "../shared/forms.tsx";
import { EntityNumber } from "./entities.tsx";
import { certaintyOf, chosenFor, hueOf, type Mark, type Marking } from "./marks.ts";

const VERBS = { sure: "is", likely: "is probably", doubtful: "might be" };

function verdictOn(mark: Mark): string {
  const { entity, odds } = mark;
  if (odds?.dummy) return "stands for nothing";
  if (!entity) return "refers to nothing that was found";
  if (!chosenFor(mark) && entity.mentions[0].start === mark.start) return "is first mentioned here";
  return `${VERBS[certaintyOf(mark)]} “${entity.name}”`;
}

interface CandidatesProps extends Marking {
  mark: Mark;
  onPick: (mark: Mark) => void;
}

/** Shows what a mention was resolved to, the other candidates, and buttons to step through its entity's mentions. */
export function Candidates({ mark, marks, entities, onPick }: CandidatesProps) {
  const chain = marks.filter(({ entity }) => entity && entity === mark.entity);
  const place = chain.indexOf(mark);
  const step = (by: number) => onPick(chain[(place + by + chain.length) % chain.length]);
  return (
    <div class="candidates">
      <div class="verdict">
        <p class="sentence" role="status">
          <strong>{mark.text}</strong> {verdictOn(mark)}
        </p>
        {chain.length > 1 && (
          <p class="steps muted small">
            <button type="button" aria-label="Previous mention" title="Previous mention" onClick={() => step(-1)}>
              ‹
            </button>
            {place + 1} of {chain.length}
            <button type="button" aria-label="Next mention" title="Next mention" onClick={() => step(1)}>
              ›
            </button>
          </p>
        )}
      </div>
      {mark.odds && <Chances mark={mark} odds={mark.odds} entities={entities} />}
    </div>
  );
}

function Chances({ mark, odds, entities }: { mark: Mark; odds: Odds } & Pick<Marking, "entities">) {
  if (odds.candidates.length === 0) return null;
  const chosen = chosenFor(mark);
  return (
    <ol aria-label="Candidates">
      {odds.candidates.map((candidate, at) => {
        const { name, mention, probability } = candidate;
        const entity = entities.find(({ id }) => id === candidate.entity);
        const hasNamesake = odds.candidates.some((other) => other !== candidate && other.name === name);
        return (
          <li key={at} class={hueOf(entity)} aria-current={candidate === chosen}>
            <span>
              <bdi>{name}</bdi> {entity && <EntityNumber entity={entity} />}
              {hasNamesake && <span class="muted"> in sentence {mention.sentence + 1}</span>}
            </span>
            <Chance probability={probability} />
          </li>
        );
      })}
      <li class="unlinked" aria-current={!chosen}>
        <span>None of these</span>
        <Chance probability={odds.none} />
      </li>
    </ol>
  );
}

const Chance = ({ probability }: { probability: number }) => (
  <>
    <Meter share={probability} />
    <span class="figure">{percent(probability)}</span>
  </>
);
