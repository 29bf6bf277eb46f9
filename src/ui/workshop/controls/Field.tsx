import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './controls.module.css';

interface Labelled {
  readonly label: string;
}

function Field({ label, children }: Labelled & { children: (id: string) => ReactNode }) {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function InputField({ label, ...rest }: Labelled & ComponentProps<'input'>) {
  return <Field label={label}>{(id) => <input id={id} autoComplete="off" {...rest} />}</Field>;
}

export function SelectField({ label, ...rest }: Labelled & ComponentProps<'select'>) {
  return <Field label={label}>{(id) => <select id={id} {...rest} />}</Field>;
}

type NameFieldProps = ComponentProps<typeof InputField> & {
  readonly onType: (text: string) => void;
};

/** Its form cannot be sent while it is blank. */
export function NameField({ onType, ...rest }: NameFieldProps) {
  return (
    <InputField
      required
      pattern=".*\S.*"
      onChange={({ target }) => onType(target.value)}
      {...rest}
    />
  );
}

interface PickFieldProps<T> extends Labelled {
  readonly choices: readonly T[];
  readonly nameOf: (choice: T) => string;
  readonly value: T;
  readonly onChange: (choice: T) => void;
}

/** One of a list of values of any type. */
export function PickField<T>({ label, choices, nameOf, value, onChange }: PickFieldProps<T>) {
  return (
    <SelectField
      label={label}
      value={`row-${choices.indexOf(value)}`}
      onChange={({ target }) => onChange(choices[target.selectedIndex]!)}
    >
      {choices.map((choice, row) => (
        <option key={row} value={`row-${row}`}>
          {nameOf(choice)}
        </option>
      ))}
    </SelectField>
  );
}
