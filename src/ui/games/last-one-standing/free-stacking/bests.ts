import { useEffect, useState } from 'react';
import type { ClientState, GameClient } from '../../../../match/client';
import { hadHelp, shapeOf, type TableSetup } from '../../../../match/setup';
import type { Shape } from '../../../../physics/block';
import { NO_BUMPS, settingsFor, type Preset } from '../../../../physics/preset';
import { bestKey, readBests, recordHeight, type Bests } from '../../../../storage/personal-bests';
import { builtInName } from '../../../kit/preset-names';

/** What is being stacked. The preset has settings for the shape. */
export interface FreeTower {
  readonly shape: Shape;
  readonly preset: Preset;
}

export const towerOf = (setup: TableSetup): FreeTower => ({
  shape: shapeOf(setup)!,
  preset: setup.preset,
});

export function keyOf({ shape, preset }: FreeTower): string {
  return bestKey(settingsFor(preset, shape)!, builtInName({ ...preset, bumps: NO_BUMPS }));
}

/** A best is a person's own work, from the starting blocks up. In a room, any screen may be watching. */
function countsForBest({ setup, isReplay, remote }: ClientState): boolean {
  return !isReplay && !remote && setup.branchedAt === undefined && !hadHelp(setup, 0);
}

/** Reports each height to which a block that counts raises the tower. Gives the way to stop. */
export function watchHeight({ store }: GameClient, onRaised: (height: number) => void) {
  return store.subscribe((now, before) => {
    if (now.tower.length > before.tower.length && countsForBest(now)) onRaised(now.tower.length);
  });
}

/** Every stored best, with this game's kept up to date. `beaten`: this game has bettered an earlier one. */
export function useBests(client: GameClient, key: string) {
  const [bests, setBests] = useState<Bests>(new Map());
  const [kept, setKept] = useState(true);
  const [toBeat, setToBeat] = useState<number>();

  useEffect(() => {
    readBests().then(
      (stored) => {
        setBests(stored);
        setToBeat(stored.get(key));
      },
      () => setKept(false),
    );
    return watchHeight(client, (height) => {
      const raise = (known: Bests) =>
        new Map(known).set(key, Math.max(height, known.get(key) ?? 0));
      // It is shown only once it is stored, or with the warning that it is not.
      void recordHeight(key, height)
        .catch(() => setKept(false))
        .then(() => setBests(raise));
    });
  }, [client, key]);

  return { bests, kept, beaten: bests.get(key)! > (toBeat ?? Infinity) };
}
