import { makePresetCode } from '../../../files/preset-link';
import type { Shape } from '../../../physics/block';
import type { Preset } from '../../../physics/preset';
import { PRESETS } from '../../../physics/presets';
import { titleOf } from '../../kit/preset-names';
import { tellApart } from '../../kit/tell-apart';
import { SelectField } from './Field';

interface PresetFieldProps {
  readonly label: string;
  readonly shape: Shape;
  /** On offer after the built-in ones. */
  readonly own: readonly (Preset | null)[];
  /** What choosing no preset is called, where that is a choice. */
  readonly none?: string;
  readonly value: Preset | null;
  readonly onChange: (preset: Preset | null) => void;
}

export function PresetField({ label, shape, own, none, value, onChange }: PresetFieldProps) {
  // The chosen one stays on offer even if it has since been renamed or deleted.
  const offers = new Map(
    [...Object.values(PRESETS), ...own, value].flatMap((preset) =>
      preset?.[shape] ? [[makePresetCode(preset), preset] as const] : [],
    ),
  );
  const titles = tellApart([...offers.values()].map(titleOf));
  return (
    <SelectField
      label={label}
      value={value?.[shape] ? makePresetCode(value) : ''}
      onChange={({ target }) => onChange(offers.get(target.value) ?? null)}
    >
      {none && <option value="">{none}</option>}
      {[...offers.keys()].map((code, row) => (
        <option key={code} value={code}>
          {titles[row]}
        </option>
      ))}
    </SelectField>
  );
}
