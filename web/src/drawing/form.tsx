// A form that the engine describes.
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Field, Section } from "../generated/protocol";
import { capitalized } from "./figures";

const PAUSE_MS = 250;

interface Props {
  change: (id: string, value: string) => void;
  /** Text counts as it is typed, and not only once it is left. */
  live?: boolean;
}

function Control({ field, change, live }: Props & { field: Field }) {
  const { label, input, choices = [], hint, problem, roll } = field;
  const [id, control, pause] = [useId(), useRef<HTMLInputElement>(null), useRef(0)];
  const [value, setValue] = useState(field.value);
  useEffect(() => {
    // A late reply must not undo what has been typed since.
    if (input === "switch" || document.activeElement !== control.current) setValue(field.value);
  }, [field]);
  useEffect(() => () => clearTimeout(pause.current), []);
  const take = (given: string) => {
    clearTimeout(pause.current);
    setValue(given);
    change(field.id, given);
  };
  const typed = (given: string) => {
    clearTimeout(pause.current);
    setValue(given);
    if (live) pause.current = setTimeout(take, PAUSE_MS, given);
  };
  const shared = {
    id,
    "aria-invalid": Boolean(problem),
    "aria-describedby": problem || hint ? `${id}-note` : undefined,
  };
  const known = choices.some(([one]) => one === value);
  return (
    <div class={`field ${input} ${field.wide ? "wide" : ""}`}>
      <label for={id}>{label}</label>
      {input === "choice" ? (
        <select
          {...shared}
          value={value}
          onChange={({ currentTarget }) => take(currentTarget.value)}
        >
          {[...choices, ...(known ? [] : [[value, value] as const])].map(([one, text]) => (
            <option key={one} value={one}>
              {capitalized(text)}
            </option>
          ))}
        </select>
      ) : input === "switch" ? (
        <input
          {...shared}
          type="checkbox"
          checked={value === "yes"}
          onChange={({ currentTarget }) => take(currentTarget.checked ? "yes" : "no")}
        />
      ) : (
        <div class="joined">
          <input
            {...shared}
            ref={control}
            type="text"
            inputMode={input === "number" ? "decimal" : "text"}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={value}
            onInput={({ currentTarget }) => typed(currentTarget.value)}
            onChange={({ currentTarget }) => take(currentTarget.value)}
          />
          {roll && (
            <button aria-label={`Roll for me: ${label}`} onClick={() => take(roll)}>
              Roll
            </button>
          )}
        </div>
      )}
      {(problem || hint) && (
        <small id={`${id}-note`} class={problem ? "bad" : ""}>
          {problem || hint}
        </small>
      )}
    </div>
  );
}

export function Form({ sections, ...rest }: Props & { sections: Section[] }) {
  return (
    <>
      {sections.map(({ title, fields }) => (
        <fieldset key={title}>
          {title && <legend>{title}</legend>}
          <div class="fields">
            {fields.map((field) => (
              <Control key={field.id} field={field} {...rest} />
            ))}
          </div>
        </fieldset>
      ))}
    </>
  );
}
