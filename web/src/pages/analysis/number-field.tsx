import { Field } from "../../ui/controls";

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
  return (
    <Field label={label} inline={inline}>
      <input
        inputMode="numeric"
        autocomplete="off"
        enterKeyHint="done"
        data-key={label}
        value={value ?? ""}
        placeholder={`${assumed ?? ""}`}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          const digits = currentTarget.value.replace(/\D/g, "").slice(0, MOST_DIGITS);
          onChange(digits ? Number(digits) : undefined);
        }}
      />
    </Field>
  );
}
