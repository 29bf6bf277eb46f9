import styles from './Option.module.css';

interface OptionProps {
  readonly name: string;
  readonly about: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Option({ name, about, on, onChange }: OptionProps) {
  return (
    <label className={styles.option}>
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      {name} <small>{about}</small>
    </label>
  );
}
