import { useLayoutEffect, useRef } from "preact/hooks";
import { count } from "../shared/format.ts";
import { hueOf, type ShownEntity } from "./marks.ts";

const MAX_WORDINGS = 5;

export const EntityNumber = ({ entity }: { entity: ShownEntity }) => (
  <span class="number" data-number={entity.number} />
);

/** The other words that an entity is called by: "Caroline, she, her". */
function wordingsOf({ name, mentions }: ShownEntity): string {
  const texts = mentions.map(({ text, kind }) => (kind === "pronoun" ? text.toLowerCase() : text));
  const others = [...new Set(texts)].filter((text) => text.toLowerCase() !== name.toLowerCase());
  return [...others.slice(0, MAX_WORDINGS), ...(others.length > MAX_WORDINGS ? ["…"] : [])].join(", ");
}

interface EntitiesProps {
  entities: readonly ShownEntity[];
  picked?: ShownEntity;
  onPick: (entity: ShownEntity) => void;
}

/** The list of entities. They are radio buttons, so the whole list is a single Tab stop. */
export function Entities({ entities, picked, onPick }: EntitiesProps) {
  const list = useRef<HTMLDivElement>(null);
  // Scroll only the list to the picked entity. `scrollIntoView` would also move the page away from the mention.
  useLayoutEffect(() => {
    const [frame, row] = [list.current, list.current?.querySelector<HTMLElement>("label:has(:checked)")];
    if (!frame || !row) return;
    const least = row.offsetTop + row.offsetHeight - frame.clientHeight;
    frame.scrollTop = Math.min(Math.max(frame.scrollTop, least), row.offsetTop);
  }, [picked]);
  return (
    <fieldset class="entities">
      <legend>{count(entities.length, "entity", "entities")}</legend>
      {/* Without `tabIndex`, Firefox would make this scrolling frame an extra Tab stop. */}
      <div ref={list} tabIndex={-1}>
        {entities.map((entity) => (
          <label key={entity.id} class={hueOf(entity)}>
            <input
              type="radio"
              name="entity"
              class="unseen"
              checked={entity === picked}
              onClick={() => onPick(entity)}
            />
            <EntityNumber entity={entity} />
            <bdi>{entity.name}</bdi>
            <span class="muted">
              {[entity.type, count(entity.mentions.length, "mention"), wordingsOf(entity)].filter(Boolean).join(" · ")}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
