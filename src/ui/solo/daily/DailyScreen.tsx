import { ArrowLeft, Flame } from 'lucide-react';
import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { DAILY_KINDS, isDay, type Day } from '../../../solo/daily';
import { seating } from '../../../storage/people/seating';
import { IconButton } from '../../kit/Button';
import { isolated } from '../../kit/isolated';
import { Loading } from '../../kit/Notice';
import { goToShelf } from '../../kit/route';
import { shellText } from '../../kit/words/shell';
import { useProgress } from '../use-progress';
import { Calendar } from './Calendar';
import styles from './daily.module.css';
import { DailyCard } from './DailyCard';
import { streak } from './streak';
import { dailyText as text } from './words/daily';

/** At a family's device, it may well be someone else who is about to take the day's one try. */
function WhoseHelp() {
  const first = useStore(seating).find(({ player }) => player === 'human');
  if (!first?.person || (!first.help.hand && first.help.handicap === 'none')) return null;
  return <p>{text.borrowsHelp(isolated(first.name))}</p>;
}

/** One day's game and tower, beside the calendar. `?daily=2026-03-09` opens that day. */
export default function DailyScreen({ query }: { readonly query: string }) {
  const params = new URLSearchParams(query);
  const progress = useProgress();
  const [chosen, setChosen] = useState<Day | null>(null);
  const cards = useRef<HTMLDivElement>(null);
  if (!progress) return <Loading />;

  const { today } = progress;
  const asked = chosen ?? (params.get('daily') || today);
  const day = isDay(asked) && asked <= today ? asked : today;
  const wanted = params.has('tower') ? 'tower' : 'game';

  function choose(other: Day) {
    history.replaceState(null, '', `?daily=${other}`);
    setChosen(other);
    // On a narrow screen the calendar lies under them.
    cards.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <main className={styles.screen}>
      <header className={styles.header}>
        <IconButton label={shellText.problems.toShelf} icon={ArrowLeft} onClick={goToShelf} />
        <h1>{text.title}</h1>
        <p>
          <Flame size="1.2em" aria-hidden /> {text.streak(streak(progress.games, today))}
        </p>
      </header>
      <div ref={cards} className={styles.day}>
        <h2 aria-live="polite">{text.day(day, day === today)}</h2>
        {day !== asked && <p role="alert">{isDay(asked) ? text.notYet(asked) : text.notADay}</p>}
        <WhoseHelp />
        {DAILY_KINDS.map((kind) => (
          <DailyCard
            key={`${kind} ${day}`}
            kind={kind}
            day={day}
            progress={progress}
            focused={chosen === null && kind === wanted}
          />
        ))}
      </div>
      <Calendar progress={progress} chosen={day} onChoose={choose} />
    </main>
  );
}
