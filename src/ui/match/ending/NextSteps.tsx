import { ChartLine, Medal, History, RotateCcw, ScrollText } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { CATALOGUE } from '../../../games/catalogue';
import { peopleAt } from '../../../match/setup';
import { nextChallenge } from '../../../solo/challenges/order';
import { challengeTitles } from '../../../solo/challenges/words/titles';
import { hasReview } from '../../../solo/scenario';
import { challengeMedals } from '../../../storage/challenge-medals';
import type { Replay } from '../../../storage/saves/local-game';
import { Button, ButtonRow } from '../../kit/Button';
import { CommitButton } from '../../kit/CommitButton';
import { takeFocus } from '../../kit/focus';
import { goToMatch, goToShelf } from '../../kit/route';
import { shellText } from '../../kit/words/shell';
import { ExportButton } from '../ExportButton';
import { useSitting, useTold } from '../sitting';
import { matchText } from '../words/match';
import styles from './Ending.module.css';
import { endingText as text } from './words/ending';

function NextChallenge() {
  const id = useStore(challengeMedals, ({ medals }) => nextChallenge(medals));
  if (!id) return null;
  return (
    <CommitButton tone="plain" icon={Medal} onCommit={() => goToMatch({ from: 'challenge', id })}>
      {text.nextChallenge(challengeTitles[id])}
    </CommitButton>
  );
}

interface NextStepsProps {
  /** The id of the outcome, which a screen reader says when the focus comes here. */
  readonly describedBy: string;
  readonly showsScores: boolean;
  /** `null` where the scores are all that there is to show. */
  readonly onShowScores: ((shown: boolean) => void) | null;
  readonly onReplay: (replay: Replay) => void;
}

/** The ways on from a finished game, the likeliest first. */
export function NextSteps({ describedBy, showsScores, onShowScores, onReplay }: NextStepsProps) {
  const { local, room } = useSitting().game;
  const { setup } = useTold();
  const replay = useMemo(() => local?.replay(), [local]);
  const aloneAtATower =
    !room && CATALOGUE[setup.game].shape !== null && peopleAt(setup).length === 1;
  const lookBack = replay && (
    <CommitButton tone="plain" icon={History} onCommit={() => onReplay(replay)}>
      {hasReview(setup) ? text.review : matchText.replay.title}
    </CommitButton>
  );
  return (
    <>
      <ButtonRow>
        {lookBack}
        {room?.rematch(describedBy) ?? (
          <CommitButton
            ref={takeFocus}
            icon={RotateCcw}
            aria-describedby={describedBy}
            onCommit={() => goToMatch({ from: 'rematch', setup })}
          >
            {text.rematch}
          </CommitButton>
        )}
        {aloneAtATower && <NextChallenge />}
      </ButtonRow>
      <ButtonRow className={styles.lesser}>
        {onShowScores && (
          <Button
            icon={showsScores ? ScrollText : ChartLine}
            onClick={() => onShowScores(!showsScores)}
          >
            {showsScores ? text.story : text.scores}
          </Button>
        )}
        {room && <ExportButton />}
        <CommitButton tone="plain" onCommit={goToShelf}>
          {shellText.problems.toShelf}
        </CommitButton>
      </ButtonRow>
      {room && <small aria-live="polite">{room.readiness}</small>}
      {replay === null && <small>{matchText.replay.outdated}</small>}
    </>
  );
}
