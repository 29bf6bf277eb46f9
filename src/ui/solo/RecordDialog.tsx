import { CATALOGUE, GAME_IDS, type GameId } from '../../games/catalogue';
import { PRESET_NAMES } from '../../physics/presets';
import { dayOfSave } from '../../store/daily';
import type { SoloResult } from '../../store/results';
import { Dialog } from '../parts/Dialog';
import { shellText } from '../text/shell';
import { soloText } from '../text/solo';
import styles from './RecordDialog.module.css';
import { tally } from './tally';

const text = soloText.record;

const FIGURES = ['won', 'shared', 'lost', 'best'] as const;
const MOST_DAYS = 7;

interface Results {
  readonly results: readonly SoloResult[];
}

function presetTitle({ name, builtIn }: SoloResult['preset']): string {
  const known = builtIn && PRESET_NAMES.find((preset) => preset === name);
  return known ? shellText.presets[known].name : text.ownPreset(name);
}

function GameRecord({ game, results }: Results & { readonly game: GameId }) {
  if (results.length === 0) return null;
  const hasTower = CATALOGUE[game].shape !== null;
  const conditions = hasTower ? (['opponents', 'preset'] as const) : (['opponents'] as const);
  return (
    <table className={styles.record}>
      <caption>{shellText.games[game].title}</caption>
      <thead>
        <tr>
          {[...conditions, ...FIGURES].map((column) => (
            <th key={column} scope="col">
              {text.columns[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tally(results).map((row) => (
          <tr key={row.key}>
            <th scope="row">{text.opponents(row.opponents)}</th>
            {hasTower && <td>{presetTitle(row.preset)}</td>}
            {FIGURES.map((figure) => (
              <td key={figure}>{row[figure]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function LatestDailies({ results }: Results) {
  const dailies = results
    .flatMap((result) => {
      const day = dayOfSave(result.id);
      return day ? { day, result } : [];
    })
    .toSorted((a, b) => b.day.localeCompare(a.day));
  if (dailies.length === 0) return null;
  return (
    <table className={styles.record}>
      <caption>{text.dailies}</caption>
      <tbody>
        {dailies.slice(0, MOST_DAYS).map(({ day, result }) => (
          <tr key={day}>
            <th scope="row">{soloText.daily.day(day)}</th>
            <td>{soloText.daily.result(result)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RecordDialog({ results, onClose }: Results & { readonly onClose: () => void }) {
  return (
    <Dialog title={text.title} wide={results.length > 0} onClose={onClose}>
      {results.length === 0 && <p>{text.none}</p>}
      {GAME_IDS.map((game) => (
        <GameRecord
          key={game}
          game={game}
          results={results.filter((result) => result.game === game)}
        />
      ))}
      <LatestDailies results={results} />
    </Dialog>
  );
}
