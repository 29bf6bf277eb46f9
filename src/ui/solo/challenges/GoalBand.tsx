import { Map as MapIcon } from 'lucide-react';
import { useStore } from 'zustand';
import type { Goal } from '../../../games/carbon/goal';
import type { GameClient } from '../../../match/client';
import { isAvoided, MEASURES, medalsWon, meets } from '../../../solo/challenges/medals';
import type { ChallengeId } from '../../../solo/challenges/order';
import { challengeTitles } from '../../../solo/challenges/words/titles';
import { IconButton } from '../../kit/Button';
import { goToChallenges } from '../../kit/route';
import styles from './GoalBand.module.css';
import type { MedalState } from './Medal';
import { MedalList } from './MedalList';
import { briefs } from './words/briefs';
import { goalText as text } from './words/goal';

interface GoalBandProps {
  readonly client: GameClient;
  readonly goal: Goal;
  /** `null` for a goal that is no challenge's. */
  readonly id: ChallengeId | null;
}

/** What the player is trying to do, and how they stand. */
export function GoalBand({ client, goal, id }: GoalBandProps) {
  const told = useStore(client.store);

  function stateOf(metal: number): MedalState {
    if (told.result) return metal < medalsWon(goal, told) ? 'won' : 'lost';
    const asked = goal.slice(0, metal + 1);
    return asked.some((medal) => isAvoided(medal[0]) && !meets(told, medal)) ? 'lost' : 'open';
  }

  function noteOf(metal: number): string | null {
    const [measure] = goal[metal]!;
    // A lead is known only at the end, as a rival's stars may be hidden.
    if (measure === 'lead' || goal[metal - 1]?.[0] === measure) return null;
    const figure = text.figure(measure, MEASURES[measure](told));
    return figure && text.now(figure);
  }

  return (
    <aside className={styles.band} aria-label={text.goal}>
      {id && (
        <div className={styles.brief}>
          <IconButton label={text.toMap} icon={MapIcon} onClick={() => goToChallenges(id)} />
          <p>
            <strong>{challengeTitles[id]}</strong> {briefs[id].task} <em>{briefs[id].idea}</em>
          </p>
        </div>
      )}
      <MedalList
        className={styles.medals}
        goal={goal}
        shape={told.towerSettings!.shape}
        stateOf={stateOf}
        noteOf={noteOf}
      />
    </aside>
  );
}
