import { CalendarDays } from 'lucide-react';
import { dailySaveId, type Daily } from '../../../solo/daily';
import { dailyNoteOf } from '../../../solo/scenario';
import type { LocalGame } from '../../../storage/saves/local-game';
import { CommitButton } from '../../kit/CommitButton';
import { goToDaily } from '../../kit/route';
import { resultOf } from '../record/result-of';
import { dailyResult, useProgress } from '../use-progress';
import { soloText } from '../words/solo';
import styles from './daily.module.css';
import { Standing } from './Standing';
import { dailyText as text } from './words/daily';

interface DailyOutcomeProps {
  readonly daily: Daily;
  readonly game: Pick<LocalGame, 'client'>;
}

/** What a daily adds to an ending. If the day has an earlier result, that is the one that counts. */
export default function DailyOutcome({ daily, game }: DailyOutcomeProps) {
  const progress = useProgress();
  const ended = game.client.store.getState();
  const counted = progress && dailyResult(progress, daily);
  const result = counted ?? resultOf(dailySaveId(daily), ended) ?? undefined;
  return (
    <section className={styles.outcome} aria-label={soloText.daily.of(daily)}>
      <h3>{soloText.daily.of(daily)}</h3>
      <Standing daily={daily} result={result} hasPar={dailyNoteOf(ended.setup) !== undefined}>
        <CommitButton tone="plain" icon={CalendarDays} onCommit={() => goToDaily(daily)}>
          {text.calendar.title}
        </CommitButton>
      </Standing>
    </section>
  );
}
