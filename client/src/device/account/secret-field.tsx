interface Props {
  readonly label: string;
  readonly kind: "current-password" | "new-password";
  readonly hint?: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
}

export function SecretField({ label, kind, hint, value, onInput }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="password"
        autocomplete={kind}
        placeholder={hint}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
