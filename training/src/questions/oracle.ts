// The actions that derive a given sketch, which training teaches the decoder to take.
import {
  Derivation,
  END,
  PRODUCTION_NUMBERS,
  PRODUCTIONS,
  positionOf,
  type Sketch,
  type Token,
} from "@espalier/protoparser/pretrained";

const POINTERS = PRODUCTIONS.length;

function actionsOf(sketch: Sketch, tokens: readonly Token[]): number[] {
  if (sketch.kind !== "node") {
    const position = positionOf(sketch, tokens);
    return [position < 0 ? -1 : POINTERS + position];
  }
  const production = PRODUCTION_NUMBERS.get(sketch.name) ?? -1;
  const children = sketch.children.flatMap((child) => actionsOf(child, tokens));
  return [production, ...children, ...(PRODUCTIONS[production]?.least === undefined ? [] : [END])];
}

/** Each state on the way to a sketch, and its action. Undefined if the grammar cannot derive it from these tokens. */
export function traceOf(
  sketch: Sketch,
  tokens: readonly Token[],
): { states: Derivation[]; actions: number[] } | undefined {
  const actions = actionsOf(sketch, tokens);
  const states: Derivation[] = [];
  const allowed = new Uint8Array(POINTERS + tokens.length);
  let state = Derivation.start(tokens);
  for (const action of actions) {
    state.allow(allowed.fill(0), 0);
    if (state.sketch || !allowed[action]) return undefined;
    states.push(state);
    state = state.after(action);
  }
  return state.sketch && { states, actions };
}
