import { useState } from "preact/hooks";
import type { Metadata } from "../../api.ts";
import { get, useResource } from "../shared/api.ts";
import { count, number } from "../shared/format.ts";
import { Loaded } from "../shared/states.tsx";
import { listsValue, toggleValue } from "./conditions.ts";
import { Field } from "./fields.tsx";
import type { Notes } from "./query.ts";

interface SubcorpusFieldProps {
  label?: string;
  placeholder?: string;
  required?: boolean;
  value: string;
  notes: Notes;
  onInput: (condition: string) => void;
  /** Called with the new condition when the user toggles a value in the picker. */
  onPick: (condition: string) => void;
}

/** A condition on metadata, to type or to pick from the keys and values that the index has. */
export function SubcorpusField({ label = "Subcorpus", onPick, ...field }: SubcorpusFieldProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Field label={label} placeholder="The whole index" isWide {...field}>
        <button type="button" aria-label={`Pick: ${label}`} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Pick
        </button>
      </Field>
      {isOpen && <Picker condition={field.value} onPick={onPick} />}
    </>
  );
}

interface PickerProps {
  condition: string;
  onPick: (condition: string) => void;
}

function Picker({ condition, onPick }: PickerProps) {
  const listed = useResource(true, (signal) => get<Metadata>("metadata", {}, signal));
  const [picked, setPicked] = useState<string>();
  return (
    <div class="picker card">
      <Loaded resource={listed} doing="Reading the metadata">
        {({ keys = [] }) => {
          const key = picked ?? keys.find((each) => condition.startsWith(each)) ?? (keys.length === 1 && keys[0]);
          return (
            <div class="stack">
              <fieldset class="chips keys" aria-label="Keys">
                {keys.map((each) => (
                  <button key={each} type="button" aria-pressed={each === key} onClick={() => setPicked(each)}>
                    <bdi>{each}</bdi>
                  </button>
                ))}
              </fieldset>
              {key ? (
                <Values key={key} name={key} condition={condition} onPick={onPick} />
              ) : (
                <p class="muted small">Pick a key to see its values.</p>
              )}
            </div>
          );
        }}
      </Loaded>
    </div>
  );
}

function Values({ name, condition, onPick }: PickerProps & { name: string }) {
  const listed = useResource(name, (signal) => get<Metadata>("metadata", { key: name }, signal));
  return (
    <Loaded resource={listed} doing="Counting">
      {({ values = [], total = 0 }) => (
        <div class="stack">
          <fieldset class="chips values" aria-label="Values">
            {values.map(({ value, words }) => (
              <button
                key={value}
                type="button"
                title={value}
                aria-pressed={listsValue(condition, name, value)}
                onClick={() => onPick(toggleValue(condition, name, value))}
              >
                <bdi>{value}</bdi> <small>{number(words)}</small>
              </button>
            ))}
          </fieldset>
          <p class="muted small">
            Each value shows its number of words.
            {total > values.length && ` These are the largest of ${count(total, "value")}: type any other.`}
          </p>
        </div>
      )}
    </Loaded>
  );
}
