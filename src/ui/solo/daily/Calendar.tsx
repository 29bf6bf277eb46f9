import { Blocks, ChevronLeft, ChevronRight, Handshake, Trophy, ZapOff } from 'lucide-react';
import { useState } from 'react';
import { DAILY_KINDS, dayAfter, isDay, type Day } from '../../../solo/daily';
import { IconButton } from '../../kit/Button';
import { followArrow } from '../../kit/table/arrow-keys';
import { dailyResult, type Progress } from '../use-progress';
import { soloText } from '../words/solo';
import styles from './Calendar.module.css';
import { dailyText } from './words/daily';

const text = dailyText.calendar;

const ICONS = { won: Trophy, shared: Handshake, lost: ZapOff };
const WEEK = 7;
const LONGEST_MONTH = 31;

const firstOfMonth = (day: Day) => `${day.slice(0, -2)}01`;

function daysOfMonth(first: Day): Day[] {
  const days = Array.from({ length: LONGEST_MONTH }, (_, index) => dayAfter(first, index));
  return days.filter((day) => firstOfMonth(day) === first);
}

interface CalendarProps {
  readonly progress: Progress;
  readonly chosen: Day;
  readonly onChoose: (day: Day) => void;
}

/** One month, with each day's results. Tab reaches one day, and the arrow keys the others. */
export function Calendar({ progress, chosen, onChoose }: CalendarProps) {
  const { today } = progress;
  const [first, setFirst] = useState(firstOfMonth(chosen));
  const earlier = firstOfMonth(dayAfter(first, -1));
  const later = firstOfMonth(dayAfter(first, LONGEST_MONTH));
  const column = (new Date(first).getUTCDay() - text.firstWeekday + WEEK) % WEEK;
  const tabStop = firstOfMonth(chosen) === first ? chosen : first;

  function dayButton(day: Day) {
    const results = DAILY_KINDS.flatMap((kind) => dailyResult(progress, { kind, day }) ?? []);
    return (
      <button
        key={day}
        type="button"
        tabIndex={day === tabStop ? 0 : -1}
        aria-label={text.day(day, results.map(soloText.daily.result))}
        aria-pressed={day === chosen}
        aria-current={day === today ? 'date' : undefined}
        onClick={() => onChoose(day)}
      >
        {Number(day.slice(-2))}
        {results.map((result) => {
          const Icon = 'stacked' in result ? Blocks : ICONS[result.outcome];
          return (
            <small key={result.id} data-outcome={'outcome' in result ? result.outcome : undefined}>
              <Icon size="1em" /> {'stacked' in result ? result.stacked : result.score}
            </small>
          );
        })}
      </button>
    );
  }

  return (
    <section className={styles.calendar} aria-label={text.title}>
      <header>
        <IconButton
          label={text.earlier}
          icon={ChevronLeft}
          aria-disabled={!isDay(earlier)}
          onClick={() => isDay(earlier) && setFirst(earlier)}
        />
        <h2 aria-live="polite">{text.month(first)}</h2>
        <IconButton
          label={text.later}
          icon={ChevronRight}
          aria-disabled={later > today}
          onClick={() => later <= today && setFirst(later)}
        />
      </header>
      <div className={styles.weekdays} aria-hidden>
        {Array.from({ length: WEEK }, (_, place) => (
          <span key={place}>{text.weekday(dayAfter(first, place - column))}</span>
        ))}
      </div>
      <div
        className={styles.days}
        role="toolbar"
        tabIndex={-1}
        aria-label={text.month(first)}
        onKeyDown={followArrow}
      >
        {column > 0 && <span style={{ gridColumn: `span ${column}` }} />}
        {daysOfMonth(first).map((day) =>
          day <= today ? (
            dayButton(day)
          ) : (
            <span key={day} aria-hidden>
              {Number(day.slice(-2))}
            </span>
          ),
        )}
      </div>
      <p>{text.about}</p>
    </section>
  );
}
