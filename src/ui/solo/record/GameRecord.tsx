import { CATALOGUE, type GameId } from '../../../games/catalogue';
import { PRESET_NAMES } from '../../../physics/presets';
import type { SoloResult } from '../../../storage/results';
import { BOXES } from '../../games/boxes';
import { TableHead } from '../../kit/TableHead';
import { shellText } from '../../kit/words/shell';
import styles from './record.module.css';
import { tally } from './tally';
import { recordText as text } from './words/record';

const FIGURES = ['won', 'shared', 'lost', 'best'] as const;

function presetTitle({ name, builtIn }: SoloResult['preset']): string {
  const known = builtIn && PRESET_NAMES.find((preset) => preset === name);
  return known ? shellText.presets[known].name : text.ownPreset(name);
}

interface GameRecordProps {
  readonly game: GameId;
  readonly results: readonly SoloResult[];
}

export function GameRecord({ game, results }: GameRecordProps) {
  if (results.length === 0) return null;
  const hasTower = CATALOGUE[game].shape !== null;
  return (
    <table className={styles.game}>
      <caption>
        <h3>
          <img src={BOXES[game].cover} alt="" /> {BOXES[game].title}
        </h3>
      </caption>
      <TableHead
        headings={(['opponents', ...FIGURES] as const).map((column) => text.columns[column])}
      />
      <tbody>
        {tally(results).map((row) => (
          <tr key={row.key}>
            <th scope="row">
              {text.opponents(row.opponents)}{' '}
              {hasTower && <small>{row.preset ? presetTitle(row.preset) : text.twisted}</small>}
              {row.quick && <small> {text.quick}</small>}
            </th>
            {FIGURES.map((figure) => (
              <td key={figure}>
                {row[figure]}
                {figure === 'won' && row.wonWithHelp > 0 && (
                  <small> {text.withHelp(row.wonWithHelp)}</small>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
