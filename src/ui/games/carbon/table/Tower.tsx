import { Vibrate } from 'lucide-react';
import { useStore } from 'zustand';
import type { GameClient } from '../../../../match/client';
import type { TowerAction } from '../../../../match/tower-script';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import { useEventSounds } from '../../../kit/sound/use-event-sounds';
import { MatchTower } from '../../../stacking/MatchTower';
import { useChoosing } from '../choice/use-choosing';
import { carbonCue } from '../cues';
import { PLACES } from '../flights/places';
import { tableText as text } from '../words/table';
import { stakesAt } from './stakes-at';
import styles from './Tower.module.css';

interface TowerProps {
  readonly client: GameClient<CarbonTypes>;
  readonly action: TowerAction | null;
  readonly paused: boolean;
}

export function Tower({ client, action, paused }: TowerProps) {
  const { view, words, seats } = useChoosing();
  useEventSounds(client, carbonCue);
  const hands = useStore(client.store, (state) => state.hands);
  const won = view.players.reduce((cities, { cityCount }) => cities + cityCount, 0);
  const stacker = action?.type === 'stack' && action.seat !== null ? seats[action.seat] : null;
  return (
    <div
      className={styles.tower}
      data-part="tower"
      data-moving={action !== null}
      data-place={PLACES.middle}
    >
      <MatchTower
        client={client}
        caption={action && stacker ? text.caption(stacker, action.block, action.of, words) : ''}
        stakes={stakesAt(hands, view, seats, action)}
        paused={paused}
        cityLights={view.phase.step === 'over' ? 1 : won / view.cardList.cities.length}
      />
      {action?.type === 'bump' && !action.motion.verdict && (
        <p className={styles.bump}>
          <Vibrate aria-hidden /> {text.bump}
        </p>
      )}
    </div>
  );
}
