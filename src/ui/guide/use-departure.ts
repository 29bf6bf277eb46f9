import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { GameId } from '../../games/catalogue';
import { returnFocusToPlay } from '../kit/focus';
import { goToGuide, goToShelf, guardHistory } from '../kit/route';
import type { Departure } from '../match/use-menu-page';

/** Every way out of a guide, which is not saved. Each asks first once there is progress to lose. */
export function useDeparture(game: GameId, hasProgress: boolean) {
  const [asking, setAsking] = useState<Departure | null>(null);

  useEffect(() => {
    if (!hasProgress) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    const unguard = guardHistory(() => setAsking('leave'));
    return () => {
      listening.abort();
      unguard();
    };
  }, [hasProgress]);

  const go = (to: Departure) => (to === 'leave' ? goToShelf() : goToGuide(game));
  return {
    asking,
    go,
    depart: (to: Departure) => (hasProgress ? setAsking(to) : go(to)),
    stay() {
      flushSync(() => setAsking(null));
      returnFocusToPlay();
    },
  };
}
