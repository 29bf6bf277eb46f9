import { DIALLED, type Dialled } from '../../../lab/dial';
import type { ShapeSettings } from '../../../physics/preset';
import styles from '../sheets.module.css';
import { labText } from './words/lab';
import { labSettingsText } from './words/settings';

const text = labText.tune;

/** What a tuning does to a preset. */
export function Changes({
  from,
  changes,
}: {
  readonly from: ShapeSettings;
  readonly changes: Dialled;
}) {
  const changed = DIALLED.filter((key) => key in changes);
  if (changed.length === 0) return <p>{text.noChange}</p>;
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th>{text.setting}</th>
          <th>{text.before}</th>
          <th>{text.after}</th>
        </tr>
      </thead>
      <tbody>
        {changed.map((key) => (
          <tr key={key}>
            <th scope="row">{labSettingsText[key].name}</th>
            <td>{labSettingsText[key].value(from[key])}</td>
            <td>
              <strong>{labSettingsText[key].value(changes[key]!)}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
