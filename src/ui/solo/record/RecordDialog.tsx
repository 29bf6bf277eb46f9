import { Dices, Flame, Trophy, type LucideIcon } from 'lucide-react';
import { GAME_IDS } from '../../../games/catalogue';
import type { Day } from '../../../solo/daily';
import type { SoloResult } from '../../../storage/results';
import { Dialog } from '../../kit/Dialog';
import { soloText } from '../words/solo';
import { dailiesAmong, streak } from './dailies';
import { GameRecord } from './GameRecord';
import { LatestDailies } from './LatestDailies';
import styles from './record.module.css';
import { winsAmong } from './tally';

const text = soloText.record;

interface TotalProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly count: number;
}

function Total({ icon: Icon, name, count }: TotalProps) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        <Icon size="0.8em" aria-hidden /> {count}
      </dd>
    </div>
  );
}

interface RecordDialogProps {
  readonly results: readonly SoloResult[];
  readonly today: Day;
  readonly onClose: () => void;
}

export function RecordDialog({ results, today, onClose }: RecordDialogProps) {
  const dailies = dailiesAmong(results);
  return (
    <Dialog title={text.title} wide={results.length > 0} onClose={onClose}>
      <dl className={styles.totals}>
        <Total icon={Dices} name={text.totals.games} count={results.length} />
        <Total icon={Trophy} name={text.totals.wins} count={winsAmong(results)} />
        <Total icon={Flame} name={text.totals.streak} count={streak(dailies, today)} />
      </dl>
      {results.length === 0 && <p>{text.none}</p>}
      {GAME_IDS.map((game) => (
        <GameRecord
          key={game}
          game={game}
          results={results.filter((result) => result.game === game)}
        />
      ))}
      <LatestDailies dailies={dailies} />
    </Dialog>
  );
}
