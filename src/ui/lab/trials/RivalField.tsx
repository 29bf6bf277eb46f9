import { makePresetCode } from '../../../files/preset-link';
import { PRESET_NAMES, PRESETS } from '../../../physics/presets';
import { titleOf } from '../../kit/preset-names';
import { tellApart } from '../../kit/tell-apart';
import { SelectField } from '../controls/Field';
import { useDesk, useLab } from '../lab';
import { labText } from '../words/lab';

/** The preset to put beside the one on the desk. */
export function RivalField() {
  const { desk } = useLab();
  const { rival, saved, shape } = useDesk();
  // The chosen one stays on offer even if it has since been renamed or deleted.
  const known = [
    ...PRESET_NAMES.map((name) => PRESETS[name]),
    ...saved.map((s) => s.preset),
    rival,
  ];
  const rivals = new Map(
    known.flatMap((preset) => (preset?.[shape] ? [[makePresetCode(preset), preset] as const] : [])),
  );
  const titles = tellApart([...rivals.values()].map(titleOf));
  return (
    <SelectField
      label={labText.trials.rival}
      value={rival?.[shape] ? makePresetCode(rival) : ''}
      onChange={({ target }) => desk.setState({ rival: rivals.get(target.value) ?? null })}
    >
      <option value="">{labText.trials.noRival}</option>
      {[...rivals.keys()].map((code, row) => (
        <option key={code} value={code}>
          {titles[row]}
        </option>
      ))}
    </SelectField>
  );
}
