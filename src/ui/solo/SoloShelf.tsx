import { Boxes, CalendarDays, FlaskConical, Trophy, type LucideIcon } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { dailySaveId, dailySetup, dayOf } from '../../solo/daily';
import { listResults, type SoloResult } from '../../storage/results';
import type { SavedGame } from '../../storage/saves/save-summaries';
import { BOXES } from '../games/boxes';
import { Button } from '../kit/Button';
import { goToFreeStacking, goToLab, goToMatch } from '../kit/route';
import { difficultyText } from '../kit/words/difficulty';
import { winsAmong } from './record/tally';
import styles from './SoloShelf.module.css';
import { soloText as text } from './words/solo';

const RecordDialog = lazy(async () => ({
  default: (await import('./record/RecordDialog')).RecordDialog,
}));

const CLOCK_MILLISECONDS = 10_000;

/** It turns over at midnight, on a shelf that was left open. */
function useToday() {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayOf(new Date())), CLOCK_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return today;
}

interface TicketProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly detail: string;
  readonly onClick: () => void;
}

function Ticket({ title, detail, ...button }: TicketProps) {
  return (
    <Button className={styles.ticket} {...button}>
      <span>
        <strong>{title}</strong> {detail}
      </span>
    </Button>
  );
}

/** The ways to play alone, and how they have gone. */
export function SoloShelf({ saves }: { readonly saves: readonly SavedGame[] }) {
  // `null` until they are read, so that the shelf does not say that there are none.
  const [read, setResults] = useState<readonly SoloResult[] | null>(null);
  const results = read ?? [];
  const [showsRecord, setShowsRecord] = useState(false);
  const day = useToday();

  // They are read again with the saves, as a restored backup changes both.
  // Blocked storage holds no results. The warning comes when there is one to lose.
  useEffect(() => void listResults().then(setResults, () => setResults([])), [saves]);

  const isToday = ({ id }: { readonly id: string }) => id === dailySaveId(day);
  const result = results.find(isToday);
  const { title } = BOXES[dailySetup(day).game];
  const invitation = saves.some(isToday) ? text.daily.begun(title) : text.daily.fresh(title);

  return (
    <section className={styles.solo} aria-label={text.label}>
      <div className={styles.pair}>
        <Ticket
          icon={CalendarDays}
          title={text.daily.of(day)}
          detail={result ? text.daily.result(result) : invitation}
          onClick={() => goToMatch({ from: 'daily', day })}
        />
        <Ticket
          icon={Boxes}
          title={text.stacking.title}
          detail={text.stacking.about}
          onClick={goToFreeStacking}
        />
      </div>
      <div className={styles.pair}>
        <Ticket
          icon={Trophy}
          title={text.record.title}
          detail={read ? text.record.summary(winsAmong(read), read.length) : '…'}
          onClick={() => setShowsRecord(true)}
        />
        <Ticket
          icon={FlaskConical}
          title={difficultyText.lab}
          detail={difficultyText.aboutLab}
          onClick={() => goToLab()}
        />
      </div>
      {showsRecord && read && (
        <Suspense>
          <RecordDialog results={results} today={day} onClose={() => setShowsRecord(false)} />
        </Suspense>
      )}
    </section>
  );
}
