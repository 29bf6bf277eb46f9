import { History } from 'lucide-react';
import { lazy, Suspense, useMemo } from 'react';
import type { Result } from '../../rules/core/contract';
import { dayOfSave } from '../../solo/daily';
import type { Replay } from '../../storage/saves/local-game';
import { ButtonRow } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { takeFocus } from '../kit/focus';
import { goToMatch, goToShelf } from '../kit/route';
import { SeatBadge } from '../kit/SeatBadge';
import { Sheet } from '../kit/Sheet';
import { useOverflows } from '../kit/use-overflows';
import { shellText } from '../kit/words/shell';
import { soloText } from '../solo/words/solo';
import styles from './FinalScore.module.css';
import { useSitting, useTold } from './sitting';
import { matchText } from './words/match';

const ScoreGraph = lazy(async () => ({
  default: (await import('../solo/ScoreGraph')).ScoreGraph,
}));

interface FinalScoreProps {
  readonly result: Result;
  /** False if storage refused the result its place in the record. */
  readonly recorded: boolean;
  readonly onReplay: (replay: Replay) => void;
}

export function FinalScore({ result, recorded, onReplay }: FinalScoreProps) {
  const { game, screen, seats } = useSitting();
  const { view, log, setup } = useTold();
  const replay = useMemo(() => game.replay(), [game]);
  const [accounts, scrolls] = useOverflows<HTMLDivElement>();
  const text = matchText.result;
  const winners = result.winners.map((seat) => seats[seat]!);
  const youWin = winners.every(({ isYou }) => isYou);
  const day = game.save && dayOfSave(game.save.id);
  return (
    <div className={styles.cover}>
      <Sheet className={styles.final} aria-label={text.title}>
        <h2>
          {winners.map(({ seat }) => (
            <SeatBadge key={seat} seat={seat} />
          ))}
          {youWin ? text.youWin : text.winners(winners.map(({ name }) => name))}
        </h2>
        {day && <strong>{soloText.daily.of(day)}</strong>}
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys must scroll it */}
        <div ref={accounts} className={styles.accounts} tabIndex={scrolls ? 0 : undefined}>
          <div>
            <screen.Score view={view} log={log} result={result} seats={seats} />
            {!recorded && <p role="alert">{soloText.record.notKept}</p>}
            {!replay && <p>{matchText.replay.outdated}</p>}
          </div>
          <Suspense>
            <ScoreGraph
              title={screen.graphTitle}
              rounds={screen.scoresByRound(log)}
              seats={seats}
            />
          </Suspense>
        </div>
        <ButtonRow>
          <CommitButton tone="plain" onCommit={goToShelf}>
            {shellText.problems.toShelf}
          </CommitButton>
          {replay && (
            <CommitButton tone="plain" icon={History} onCommit={() => onReplay(replay)}>
              {matchText.replay.title}
            </CommitButton>
          )}
          <CommitButton ref={takeFocus} onCommit={() => goToMatch({ from: 'rematch', setup })}>
            {text.rematch}
          </CommitButton>
        </ButtonRow>
      </Sheet>
    </div>
  );
}
