/** Buttons, and form controls with their labels. */

import { type ComponentChildren, cloneElement, type JSX, type VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { classes } from "./classes";
import { Icon, type IconName } from "./icon";
import { t } from "./texts";

type Attributes<Tag extends keyof JSX.IntrinsicElements, Taken extends string = never> = Omit<
  JSX.IntrinsicElements[Tag],
  Taken
>;

type ButtonProps = Attributes<"button", "class" | "icon"> & {
  /** Such as "primary large"; see controls.css. */
  look?: string;
  icon?: IconName;
};

export function Button({ look = "", icon, children, ...attributes }: ButtonProps) {
  return (
    <button type="button" class={`button ${look}`} {...attributes}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** The words of a `.list-row`. */
export function ListText({ title, hint }: { title: ComponentChildren; hint?: ComponentChildren }) {
  return (
    <span class="list-text">
      <strong>{title}</strong>
      <span class="hint">{hint}</span>
    </span>
  );
}

type FieldProps = {
  label: string;
  hint?: string;
  /** The control stands beside its label, not under it. */
  inline?: boolean;
  class?: string;
  /** What there is to say of the value just now. */
  message?: ComponentChildren;
  /** One control, which takes an `id`. */
  children: VNode;
};

export function Field({ label, hint, inline, class: look = "", message, children }: FieldProps) {
  const id = useId();
  // A browser stops at `maxLength`, and cuts what is pasted, without a word.
  const [reachedLimit, setReachedLimit] = useState(0);
  function noteLength({ target }: Event) {
    const { maxLength, value } = target as HTMLInputElement;
    setReachedLimit(maxLength > 0 && value.length >= maxLength ? maxLength : 0);
  }
  const described = [message && `${id}-message`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return (
    <div class={classes(`field ${look}`, { inline })} onInput={noteLength}>
      <label for={id}>{label}</label>
      {cloneElement(children, { id, "aria-describedby": described || undefined })}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      {reachedLimit > 0 && (
        <p class="hint" role="status">
          <strong>{t("longest", { limit: reachedLimit })}</strong>
        </p>
      )}
      {message && (
        <div class="field-message" id={`${id}-message`}>
          {message}
        </div>
      )}
    </div>
  );
}

/** While a change is on its way, its control shows what was asked for. */
function useAsked<Value>(value: Value, change: (value: Value) => unknown) {
  const [asked, setAsked] = useState<{ value: Value } | null>(null);
  const latest = useRef(asked);
  async function ask(next: Value) {
    const mine = { value: next };
    latest.current = mine;
    setAsked(mine);
    try {
      await change(next);
    } finally {
      if (latest.current === mine) setAsked(null);
    }
  }
  return [asked ? asked.value : value, ask] as const;
}

type SelectProps<Value> = Attributes<"select", "value" | "onChange" | "label"> & {
  options: readonly Value[];
  label(value: Value): string;
  value: Value;
  /** May give a promise, which settles once `value` shows the outcome. */
  onChange(value: Value): unknown;
  /** Shown as plain text, for those who may not choose. */
  fixed?: boolean;
};

export function Select<Value>(props: SelectProps<Value>) {
  const { options, label, value, onChange, fixed, ...attributes } = props;
  const [shown, ask] = useAsked(value, onChange);
  if (fixed) return <Fixed {...(attributes as object)}>{label(value)}</Fixed>;
  return (
    <select
      {...attributes}
      value={String(shown)}
      onChange={(event) => ask(options[event.currentTarget.selectedIndex])}
    >
      {options.map((option) => (
        <option value={String(option)}>{label(option)}</option>
      ))}
    </select>
  );
}

/** A value in the place of its control. */
export function Fixed(attributes: Attributes<"output">) {
  return <output aria-live="off" {...attributes} />;
}

type ToggleProps = Attributes<"input", "value" | "onChange"> & {
  value: boolean;
  onChange(value: boolean): unknown;
};

export function Toggle({ value, onChange, ...attributes }: ToggleProps) {
  const [shown, ask] = useAsked(value, onChange);
  return (
    <input
      {...attributes}
      type="checkbox"
      role="switch"
      checked={shown}
      aria-checked={shown}
      onChange={(event) => ask(event.currentTarget.checked)}
    />
  );
}
