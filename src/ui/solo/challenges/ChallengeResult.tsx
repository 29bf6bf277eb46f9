import { ArrowRight, Lightbulb, Map as MapIcon, RotateCcw } from 'lucide-react';
import { useEffect, useId, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Goal } from '../../../games/carbon/goal';
import { MEASURES, medalsWon, PLAYER } from '../../../solo/challenges/medals';
import { nextChallenge, type ChallengeId } from '../../../solo/challenges/order';
import { challengeTitles } from '../../../solo/challenges/words/titles';
import { kindOf, scenarioOf } from '../../../solo/scenario';
import { challengeMedals } from '../../../storage/challenge-medals';
import type { LocalGame } from '../../../storage/saves/local-game';
import { ButtonRow } from '../../kit/Button';
import { CommitButton } from '../../kit/CommitButton';
import { takeFocus } from '../../kit/focus';
import { goToChallenges, goToMatch } from '../../kit/route';
import { Sheet } from '../../kit/Sheet';
import { CUES } from '../../kit/sound/cues';
import { play } from '../../kit/sound/speaker';
import styles from './ChallengeResult.module.css';
import { MedalList } from './MedalList';
import { useKeptMedals } from './use-kept-medals';
import { briefs } from './words/briefs';
import { goalText as text } from './words/goal';

/** Coming back from a review, the result is shown in silence. */
const sounded = new WeakSet<LocalGame>();

interface ChallengeResultProps {
  readonly game: LocalGame;
  readonly id: ChallengeId;
  readonly goal: Goal;
  /** The most medals that it had brought when this game was opened. */
  readonly bestBefore: number;
  /** The ending of an ordinary game. */
  readonly children: ReactNode;
}

export function ChallengeResult({ game, id, goal, bestBefore, children }: ChallengeResultProps) {
  const told = useStore(game.client.store);
  const next = useStore(challengeMedals, ({ medals }) => nextChallenge(medals, id));
  const keeping = useKeptMedals(game);
  const [showsScores, setShowsScores] = useState(false);
  const verdict = useId();
  const won = medalsWon(goal, told);

  useEffect(() => {
    if (game.client.store.getInitialState().result || sounded.has(game)) return;
    sounded.add(game);
    play(won > 0 ? CUES.win : CUES.loss);
  }, [game, won]);

  if (showsScores) return children;

  const { setup, result, towerSettings } = told;
  const { shape } = towerSettings!;
  const missed = goal[won];
  const kind = kindOf(scenarioOf(setup));
  const fell = result?.ending === 'collapse' && !result.winners.includes(PLAYER);
  const { scores } = result!;
  const rivalsBest = Math.max(...scores.toSpliced(PLAYER, 1));
  const goesOn = next !== null && won > 0;

  /** Under the medal that was missed, or under gold. A fallen tower has nothing to measure. */
  function noteOf(metal: number): string | null {
    const [measure, target] = goal[metal]!;
    const value = MEASURES[measure](told);
    const saysNothing = value === target || (value <= 0 && (fell || measure === 'lead'));
    const figure = saysNothing ? null : text.figure(measure, value);
    return figure && metal === Math.min(won, goal.length - 1) ? text.yours(figure) : null;
  }

  return (
    <div className={styles.cover} data-centred={kind !== 'stacking' || told.tower.length === 0}>
      <Sheet className={styles.result} aria-label={text.result}>
        <p className={styles.title}>{challengeTitles[id]}</p>
        <div id={verdict}>
          <h2>{text.verdict(won)}</h2>
          <p>
            {kind === 'game' && `${text.stars(scores[PLAYER]!, rivalsBest)} `}
            {fell && `${text.fell} `}
            {missed && `${text.needs(won, text.terms(missed, shape))} `}
            {keeping === 'kept' && won > bestBefore && bestBefore > 0 && text.newBest}
            {won < bestBefore && text.best(bestBefore)}
          </p>
        </div>
        <MedalList
          className={styles.medals}
          goal={goal}
          shape={shape}
          stateOf={(metal) => (metal < won ? 'won' : 'open')}
          noteOf={noteOf}
        />
        <p className={styles.idea}>
          <Lightbulb size="1.3em" role="img" aria-label={text.idea} /> {briefs[id].idea}
        </p>
        {keeping === 'copy' && <p>{text.practice}</p>}
        {keeping === 'refused' && <p role="alert">{text.notKept}</p>}
        <ButtonRow className={styles.buttons}>
          <CommitButton
            ref={goesOn ? null : takeFocus}
            tone={goesOn ? 'plain' : 'primary'}
            icon={RotateCcw}
            aria-describedby={verdict}
            onCommit={() => goToMatch({ from: 'rematch', setup })}
          >
            {text.again}
          </CommitButton>
          {next && (
            <CommitButton
              ref={goesOn ? takeFocus : null}
              tone={goesOn ? 'primary' : 'plain'}
              icon={ArrowRight}
              aria-describedby={verdict}
              onCommit={() =>
                goToMatch({ from: 'challenge', id: next, player: setup.seats[PLAYER] })
              }
            >
              {text.next(challengeTitles[next])}
            </CommitButton>
          )}
          <CommitButton tone="plain" icon={MapIcon} onCommit={() => goToChallenges(id)}>
            {text.toMap}
          </CommitButton>
          {kind === 'game' && (
            <CommitButton tone="plain" onCommit={() => setShowsScores(true)}>
              {text.scores}
            </CommitButton>
          )}
        </ButtonRow>
      </Sheet>
    </div>
  );
}
