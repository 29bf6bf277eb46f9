import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { medalsWon } from '../../../solo/challenges/medals';
import { challengeOfSave } from '../../../solo/challenges/order';
import { scenarioOf } from '../../../solo/scenario';
import { recordMedals } from '../../../storage/challenge-medals';
import type { LocalGame } from '../../../storage/saves/local-game';

/** Records a challenge's medals as soon as its game is over. A `copy` of its save wins none. */
export function useKeptMedals({ client, save }: LocalGame): 'kept' | 'refused' | 'copy' {
  const id = save && challengeOfSave(save.id);
  const won = useStore(client.store, (told) => {
    const goal = scenarioOf(told.setup)?.goal;
    return goal ? medalsWon(goal, told) : 0;
  });
  const [kept, setKept] = useState(true);

  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- only storage can say how it went
    if (id) setKept(recordMedals(id, won));
  }, [id, won]);

  if (!id) return 'copy';
  return kept ? 'kept' : 'refused';
}
