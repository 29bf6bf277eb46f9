import { CalendarDays, Dices, Flame, Trophy, type LucideIcon } from 'lucide-react';
import { GAME_IDS } from '../../../games/catalogue';
import type { Day } from '../../../solo/daily';
import { winsAmong, type SoloResult } from '../../../storage/results';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { goToDaily } from '../../kit/route';
import { streak } from '../daily/streak';
import { soloText } from '../words/solo';
import { GameRecord } from './GameRecord';
import styles from './record.module.css';
import { recordText as text } from './words/record';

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
  return (
    <Dialog title={soloText.record.title} wide={results.length > 0} onClose={onClose}>
      <dl className={styles.totals}>
        <Total icon={Dices} name={text.totals.games} count={results.length} />
        <Total icon={Trophy} name={text.totals.wins} count={winsAmong(results)} />
        <Total icon={Flame} name={text.totals.streak} count={streak(results, today)} />
      </dl>
      {results.length === 0 && <p>{text.none}</p>}
      {GAME_IDS.map((game) => (
        <GameRecord
          key={game}
          game={game}
          results={results.filter((result) => result.game === game)}
        />
      ))}
      <Button icon={CalendarDays} onClick={() => goToDaily()}>
        {text.calendar}
      </Button>
    </Dialog>
  );
}
