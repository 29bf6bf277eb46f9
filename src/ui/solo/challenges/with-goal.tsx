import { lazy, type ReactNode } from 'react';
import type { GameTypes } from '../../../rules/core/contract';
import { isChallengeId } from '../../../solo/challenges/order';
import { kindOf, scenarioOf } from '../../../solo/scenario';
import { challengeMedals } from '../../../storage/challenge-medals';
import type { LocalGame } from '../../../storage/saves/local-game';
import type { GameScreen, TableProps } from '../../kit/game-screen';
import { ChallengeResult } from './ChallengeResult';
import { GoalBand } from './GoalBand';
import styles from './GoalBand.module.css';
import { StackingTable } from './StackingTable';
import { useKeptMedals } from './use-kept-medals';

const TowerEnding = lazy(() => import('../daily/TowerEnding'));

/** A game's screen for a scenario that has a goal. A challenge's also ends on its medals. */
export function withGoal(screen: GameScreen, game: LocalGame): GameScreen {
  const scenario = scenarioOf(game.client.store.getState().setup)!;
  const goal = scenario.goal!;
  const kind = kindOf(scenario);
  const id = isChallengeId(scenario.challenge) ? scenario.challenge : null;
  const bestBefore = (id && challengeMedals.getState().medals[id]) || 0;
  const Inner = kind === 'stacking' ? StackingTable : screen.Table;

  function Table(props: TableProps<GameTypes>) {
    // The medals do not wait for the result to be shown, which a last fall holds back.
    useKeptMedals(game);
    // A replay has a client of its own, and needs the room for its timeline.
    if (props.client !== game.client) return <Inner {...props} />;
    return (
      <div className={styles.frame}>
        <div className={styles.table}>
          <Inner {...props} />
        </div>
        <GoalBand client={props.client} goal={goal} id={id} />
      </div>
    );
  }

  function Ending({ children }: { readonly children: ReactNode }) {
    if (!id) return kind === 'stacking' ? <TowerEnding game={game} /> : children;
    return (
      <ChallengeResult game={game} id={id} goal={goal} bestBefore={bestBefore}>
        {children}
      </ChallengeResult>
    );
  }

  return { ...screen, Table, Ending, ...(kind !== 'game' && { ceremony: undefined }) };
}
