import { useState } from "preact/hooks";
import { Field } from "../../ui/controls";
import { readWhole } from "../../ui/format";
import { t } from "./texts";

export const MOST_DIGITS = 5;

type NumberProps = {
  label: string;
  inline?: boolean;
  value: number | undefined;
  /** What counts while the field is empty. */
  assumed?: number;
  onChange(value: number | undefined): void;
};

export function NumberField({ label, inline, value, assumed, onChange }: NumberProps) {
  // What is no number stays in the field, to be corrected, and counts as nothing entered.
  const [typed, setTyped] = useState({ text: `${value ?? ""}`, value });
  const shown = typed.value === value ? typed.text : `${value ?? ""}`;
  const isWrong = value === undefined && shown.trim() !== "";
  const message = isWrong && (
    <p class="hint wrong" role="alert">
      {t("whole_only")}
    </p>
  );
  return (
    <Field label={label} inline={inline} message={message}>
      <input
        inputMode="numeric"
        autocomplete="off"
        enterKeyHint="done"
        data-key={label}
        aria-invalid={isWrong || undefined}
        value={shown}
        placeholder={`${assumed ?? ""}`}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          const text = currentTarget.value;
          const number = readWhole(text);
          const read = number < 10 ** MOST_DIGITS ? number : undefined;
          setTyped({ text, value: read });
          onChange(read);
        }}
      />
    </Field>
  );
}
