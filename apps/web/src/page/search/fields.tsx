import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Kind } from "../../api.ts";
import { navigate } from "../shared/address.tsx";
import { sentence } from "../shared/format.ts";
import { Notice } from "../shared/states.tsx";
import { amended, type Notes } from "./query.ts";

interface FieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  placeholder?: string;
  required?: boolean;
  isWide?: boolean;
  suggestions?: readonly string[];
  notes?: Notes;
  /** The value as the server's errors and warnings quote it. By default, the trimmed value. */
  source?: string;
  /** Controls to show beside the input. */
  children?: ComponentChildren;
}

/** A one-line input for part of a search, which shows the server's errors and warnings about its own text. */
export function Field(props: FieldProps) {
  const {
    label,
    value,
    onInput,
    placeholder,
    required,
    isWide,
    suggestions,
    notes,
    source = value.trim(),
    children,
  } = props;
  const id = useId();
  const fault = notes?.fault?.source === source ? notes.fault : undefined;
  return (
    <div class={isWide ? "field wider" : "field"}>
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          class="code grow"
          list={suggestions && `${id}-list`}
          placeholder={placeholder}
          required={required}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={fault !== undefined}
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        {children}
      </div>
      <datalist id={`${id}-list`}>
        {suggestions?.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
      {fault && (
        <p class="notice failure" role="alert">
          <strong>
            {label}: {fault.problem}
          </strong>{" "}
          {fault.remedy}
        </p>
      )}
      {notes?.warnings?.map(
        ({ message, source: about }) =>
          source && about === source && <Notice key={message}>{sentence(message)}</Notice>,
      )}
    </div>
  );
}

interface KeyFieldsProps {
  kind: Kind;
  /** The names of the request's nodes. */
  names?: readonly string[];
  keys: readonly string[];
  notes: Notes;
  onInput: (keys: string[]) => void;
}

const KEY_LABELS = ["Group by", "Then by"];

export function KeyFields({ kind, names = [], keys, notes, onInput }: KeyFieldsProps) {
  const features = kind === "dependency" ? ["lemma", "upos", "form"] : ["label", "form"];
  const suggestions = [...names.flatMap((name) => features.map((feature) => `${name}.${feature}`)), "meta.file"];
  return (
    <>
      {KEY_LABELS.slice(0, keys.some(Boolean) ? 2 : 1).map((label, at) => (
        <Field
          key={label}
          label={label}
          placeholder={names.length > 0 ? suggestions[at] : "V.lemma"}
          suggestions={suggestions}
          notes={notes}
          value={keys[at] ?? ""}
          onInput={(text) => onInput(KEY_LABELS.map((_, other) => (other === at ? text : (keys[other] ?? ""))))}
        />
      ))}
    </>
  );
}

interface ChoiceProps {
  label: string;
  /** Each option's value and display name. The first is selected if `value` matches none. */
  options: readonly (readonly [value: string, name: string])[];
  value: string;
  onChange: (value: string) => void;
}

/** A drop-down bound to the URL parameter `name`. A change takes effect at once, with no form to submit. */
export function Setting({
  address,
  name,
  ...choice
}: Pick<ChoiceProps, "label" | "options"> & { address: URL; name: string }) {
  const onChange = (value: string) => navigate(amended(address, { [name]: value }));
  return <Choice {...choice} value={address.searchParams.get(name) ?? ""} onChange={onChange} />;
}

export function Choice({ label, options, value, onChange }: ChoiceProps) {
  const id = useId();
  return (
    <div class="field choice">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.some(([known]) => known === value) ? value : options[0][0]}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
