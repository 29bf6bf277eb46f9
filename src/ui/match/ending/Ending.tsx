import { FastForward } from 'lucide-react';
import { lazy, Suspense, use, useId, useState } from 'react';
import { peopleAt } from '../../../match/setup';
import type { Result } from '../../../rules/core/contract';
import { dailyOfSave } from '../../../solo/daily';
import type { Replay } from '../../../storage/saves/local-game';
import { Button } from '../../kit/Button';
import { takeFocus } from '../../kit/focus';
import type { Ceremony, GameScreen } from '../../kit/game-screen';
import { SeatBadge } from '../../kit/SeatBadge';
import { useOverflows } from '../../kit/use-overflows';
import { useSitting, useTold } from '../sitting';
import { Confetti } from './Confetti';
import styles from './Ending.module.css';
import { NextSteps } from './NextSteps';
import { Scores } from './Scores';
import { useCount } from './use-count';
import { endingText as text } from './words/ending';

const DailyOutcome = lazy(() => import('../../solo/daily/DailyOutcome'));
const AfterGame = lazy(() => import('../../people/AfterGame'));

/** React's `use` needs the same promise at each render. */
const ceremonies = new WeakMap<GameScreen, Promise<Ceremony>>();

function useCeremony(screen: GameScreen): Ceremony | null {
  if (!screen.ceremony) return null;
  if (!ceremonies.has(screen)) ceremonies.set(screen, screen.ceremony());
  return use(ceremonies.get(screen)!);
}

interface EndingProps {
  readonly result: Result;
  /** False if storage refused the result its place in the record. */
  readonly recorded: boolean;
  readonly onReplay: (replay: Replay) => void;
}

/**
 * How every game ends: its own ceremony if it has one, the winner, and the ways on. During the
 * count the outcome is hidden only from the eye, so a screen reader has it at once.
 */
export default function Ending({ result, recorded, onReplay }: EndingProps) {
  const { game, screen, seats } = useSitting();
  const { view, log, setup } = useTold();
  const ceremony = useCeremony(screen);
  const finished = { view, log, result, seats };
  const { shown, counting, cheers, skip } = useCount(game.client, ceremony?.steps(finished) ?? 0);
  const [showsScores, setShowsScores] = useState(ceremony === null);
  const [body, scrolls] = useOverflows<HTMLDivElement>(Number(showsScores));
  const heading = useId();
  const winners = result.winners.map((seat) => seats[seat]!);
  const daily = game.local?.save && dailyOfSave(game.local.save.id);
  const youWin = winners.every(({ isYou }) => isYou);
  const hasStandings = peopleAt(setup).length > 1 && setup.seats.some(({ person }) => person);

  return (
    <div className={styles.cover} data-counting={counting} data-ceremony={ceremony !== null}>
      {cheers && <Confetti winners={result.winners} />}
      <section className={styles.ending} aria-label={text.title}>
        <header className={styles.layers}>
          <h2 id={heading} className={styles.outcome}>
            {winners.map(({ seat }) => (
              <SeatBadge key={seat} seat={seat} />
            ))}
            {screen.outcome?.(finished) ??
              (youWin ? text.youWin : text.winners(winners.map(({ name }) => name)))}
          </h2>
          {counting && <p aria-hidden>{ceremony?.title}</p>}
        </header>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys must scroll it */}
        <div ref={body} className={styles.body} tabIndex={scrolls ? 0 : undefined}>
          {ceremony && !showsScores ? (
            <>
              <ceremony.Count {...finished} shown={shown} counting={counting} />
              <div className={styles.accounts}>
                <ol className={styles.story} aria-label={text.story}>
                  {ceremony.story(finished).map(({ icon: Icon, line }, index) => (
                    <li key={index}>
                      <Icon size="1.3em" aria-hidden /> {line}
                    </li>
                  ))}
                </ol>
                {daily && (
                  <div className={styles.daily} inert={counting}>
                    <Suspense>
                      <DailyOutcome daily={daily} game={game} />
                    </Suspense>
                  </div>
                )}
              </div>
            </>
          ) : (
            <Scores {...finished} />
          )}
          {hasStandings && (
            <div className={styles.standings} inert={counting}>
              <Suspense>
                <AfterGame setup={setup} />
              </Suspense>
            </div>
          )}
          {!recorded && <p role="alert">{text.notRecorded}</p>}
        </div>
        <footer className={styles.layers}>
          {/* They keep their room during the count. The key makes them deaf to the tap that ends it. */}
          <div key={String(counting)} className={styles.nextSteps} inert={counting}>
            <NextSteps
              describedBy={heading}
              showsScores={showsScores}
              onShowScores={ceremony && setShowsScores}
              onReplay={onReplay}
            />
          </div>
          {counting && (
            <Button ref={takeFocus} icon={FastForward} aria-describedby={heading} onClick={skip}>
              {text.skip}
            </Button>
          )}
        </footer>
      </section>
    </div>
  );
}
