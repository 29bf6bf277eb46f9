import { useState } from 'react';
import { LARGEST_SEED, readWholeNumber } from '../../../input/typed-values';
import { workshopText } from '../words/workshop';
import { InputField } from './Field';
import { Alert } from './Status';

function seedIn(typed: string): number | null {
  try {
    return readWholeNumber(typed, 0, LARGEST_SEED);
  } catch {
    return null;
  }
}

interface SeedFieldProps {
  readonly label: string;
  readonly value: number;
  readonly onChange: (seed: number) => void;
}

/** Its form cannot be sent while it holds no seed. The reason takes a line of its own in a row. */
export function SeedField({ label, value, onChange }: SeedFieldProps) {
  const [typed, setTyped] = useState(String(value));
  const fault = seedIn(typed) === null ? workshopText.badSeed(LARGEST_SEED) : '';
  return (
    <>
      <InputField
        ref={(input) => input?.setCustomValidity(fault)}
        label={label}
        inputMode="numeric"
        value={typed}
        aria-invalid={fault !== ''}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(seedIn(target.value) ?? value);
        }}
      />
      {fault && <Alert>{fault}</Alert>}
    </>
  );
}
