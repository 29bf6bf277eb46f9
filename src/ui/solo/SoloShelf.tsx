import {
  Boxes,
  CalendarDays,
  Check,
  FlaskConical,
  Medal,
  Timer,
  Trophy,
  type LucideIcon,
} from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useStore } from 'zustand';
import { medalCount } from '../../solo/challenges/order';
import { DAILY_KINDS, dailySaveId, type Daily } from '../../solo/daily';
import { challengeMedals } from '../../storage/challenge-medals';
import { winsAmong } from '../../storage/results';
import type { SavedGame } from '../../storage/saves/save-summaries';
import { Button } from '../kit/Button';
import { goToChallenges, goToDaily, goToFreeStacking, goToWorkshop } from '../kit/route';
import { difficultyText } from '../kit/words/difficulty';
import styles from './SoloShelf.module.css';
import { dailyResult, type Progress } from './use-progress';
import { soloText as text } from './words/solo';

const RecordDialog = lazy(async () => ({
  default: (await import('./record/RecordDialog')).RecordDialog,
}));

interface TicketProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly detail: string;
  readonly done?: boolean;
  readonly onClick: () => void;
}

function Ticket({ title, detail, done, ...button }: TicketProps) {
  return (
    <Button className={styles.ticket} data-done={done} {...button}>
      <span>
        <strong>{title}</strong> {detail}
      </span>
    </Button>
  );
}

const DAILY_ICONS = { game: CalendarDays, tower: Timer };

interface SoloShelfProps {
  readonly saves: readonly SavedGame[];
  readonly progress: Progress | null;
}

/** The ways to play alone, and how they have gone. */
export function SoloShelf({ saves, progress }: SoloShelfProps) {
  const [showsRecord, setShowsRecord] = useState(false);
  const { won, of } = medalCount(useStore(challengeMedals).medals);

  function dailyTicket(kind: Daily['kind']) {
    const daily = progress && { kind, day: progress.today };
    const result = daily && dailyResult(progress, daily);
    const begun = daily && saves.some(({ id }) => id === dailySaveId(daily));
    const invitation = begun ? text.daily.begun : text.daily.fresh[kind];
    return (
      <Ticket
        key={kind}
        icon={result ? Check : DAILY_ICONS[kind]}
        title={daily ? text.daily.of(daily) : text.daily.titles[kind]}
        detail={result ? text.daily.result(result) : invitation}
        done={Boolean(result)}
        onClick={() => goToDaily({ kind })}
      />
    );
  }

  const games = progress?.games;
  return (
    <section className={styles.solo} aria-label={text.label}>
      <Ticket
        icon={Medal}
        title={text.challenges.title}
        detail={text.challenges.medals(won, of)}
        onClick={() => goToChallenges()}
      />
      {DAILY_KINDS.map(dailyTicket)}
      <Ticket
        icon={Boxes}
        title={text.stacking.title}
        detail={text.stacking.about}
        onClick={goToFreeStacking}
      />
      <Ticket
        icon={Trophy}
        title={text.record.title}
        detail={games ? text.record.summary(winsAmong(games), games.length) : '…'}
        onClick={() => setShowsRecord(true)}
      />
      <Ticket
        icon={FlaskConical}
        title={difficultyText.workshop}
        detail={difficultyText.aboutWorkshop}
        onClick={() => goToWorkshop()}
      />
      {showsRecord && progress && (
        <Suspense>
          <RecordDialog
            results={progress.games}
            today={progress.today}
            onClose={() => setShowsRecord(false)}
          />
        </Suspense>
      )}
    </section>
  );
}
