import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Match, TowerAction } from '../../match/match-state';
import { settings, type Speed } from '../../store/settings';
import type { Stakes } from '../stacking/stakes';
import { TowerStage } from '../stacking/TowerStage';
import { PlacingChoice } from './PlacingChoice';
import { nameSeats } from './seats';

const TIMES_LIFE: Readonly<Record<Speed, number>> = { normal: 1.25, fast: 3, instant: 3 };

/** A bump is over in a moment, so it waits this long at life speed for every eye to get there. */
const WARNING_MILLISECONDS = 1500;

function useBumpWarning(action: TowerAction | null, speed: Speed): boolean {
  const [announced, setAnnounced] = useState<TowerAction | null>(null);
  useEffect(() => {
    if (action?.type !== 'bump') return undefined;
    const timer = setTimeout(() => setAnnounced(action), WARNING_MILLISECONDS / TIMES_LIFE[speed]);
    return () => clearTimeout(timer);
  }, [action, speed]);
  return action?.type === 'bump' && action !== announced;
}

interface MatchTowerProps {
  readonly match: Match;
  readonly caption: string;
  readonly stakes: Stakes | undefined;
  readonly paused: boolean;
  readonly cityLights: number;
}

/** A match's tower on the stage. */
export function MatchTower({ match, paused, ...stage }: MatchTowerProps) {
  const resting = useStore(match.store, (state) => state.tower);
  const action = useStore(match.store, (state) => state.towerAction);
  const speed = useStore(settings, (chosen) => chosen.speed);
  const warning = useBumpWarning(action, speed);
  if (!match.towerSettings) return null;
  return (
    <>
      <TowerStage
        {...stage}
        settings={match.towerSettings}
        paused={paused || warning || action?.wantsPlacing === true}
        resting={resting}
        motion={action?.motion ?? null}
        byPerson={action?.type === 'stack' && action.hand === null}
        wreckWaits={action?.type === 'stack' && match.setup.seats[action.seat!]!.player === 'human'}
        speed={TIMES_LIFE[speed]}
        onTick={match.tick}
        onWreckSeen={match.clearWreck}
      />
      {action?.wantsPlacing && action.seat !== null && stage.stakes && !paused && (
        <PlacingChoice
          key={action.block}
          seat={nameSeats(match.setup.seats)[action.seat]!}
          settings={action.motion.settings ?? match.towerSettings}
          tower={resting}
          stakes={stage.stakes}
          onChoose={match.choosePlacing}
        />
      )}
    </>
  );
}
