import { lazy, Suspense, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { GameClient } from '../../match/client';
import type { Speed } from '../../match/pace';
import type { TowerAction } from '../../match/tower-script';
import { settings } from '../../storage/settings';
import { nameSeats } from '../kit/seats';
import type { RiskInputs } from './block-risk';
import { TowerStage } from './TowerStage';

const PlacingChoice = lazy(() => import('./PlacingChoice'));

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
  readonly client: GameClient;
  readonly caption: string;
  readonly risk: RiskInputs | undefined;
  readonly paused: boolean;
  readonly cityLights: number;
}

/** A match's tower on the stage. */
export function MatchTower({ client, paused, ...stage }: MatchTowerProps) {
  const {
    tower: resting,
    towerAction: action,
    towerSettings,
    setup,
    remote,
    viewer,
  } = useStore(client.store);
  const speed = useStore(settings, (chosen) => chosen.speed);
  const warning = useBumpWarning(action, speed);
  if (!towerSettings) return null;
  // What another screen or the host runs, this one can neither work nor hold still.
  const drives = action?.drives ?? true;
  return (
    <>
      <TowerStage
        {...stage}
        settings={towerSettings}
        paused={drives && (paused || warning || action?.wantsPlacing === true)}
        resting={resting}
        motion={action?.motion ?? null}
        byPerson={drives && action?.type === 'stack' && action.hand === null}
        wreckWaits={action?.type === 'stack' && setup.seats[action.seat!]!.player === 'human'}
        speed={TIMES_LIFE[speed]}
        liveSpeed={client.towerSpeed}
        onTick={client.tick}
        onWreckSeen={remote ? null : client.clearWreck}
      />
      {drives && action?.wantsPlacing && action.seat !== null && stage.risk && !paused && (
        <Suspense>
          <PlacingChoice
            key={action.block}
            seat={nameSeats(setup.seats, remote && viewer)[action.seat]!}
            settings={action.motion.settings ?? towerSettings}
            tower={resting}
            risk={stage.risk}
            onChoose={client.choosePlacing}
          />
        </Suspense>
      )}
    </>
  );
}
