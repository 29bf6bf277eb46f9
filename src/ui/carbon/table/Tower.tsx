import { Vibrate } from 'lucide-react';
import type { Match, TowerAction } from '../../../match/match-state';
import type { CarbonTypes } from '../../../rules/carbon/types';
import { MatchTower } from '../../parts/MatchTower';
import { carbonCue } from '../../sound/carbon-cues';
import { useEventSounds } from '../../sound/use-event-sounds';
import { tableText as text } from '../../text/table';
import { useChoosing } from '../choice/use-choosing';
import { PLACES } from '../flights/places';
import { stakesAt } from './stakes-at';
import styles from './Tower.module.css';

interface TowerProps {
  readonly match: Match<CarbonTypes>;
  readonly action: TowerAction | null;
  readonly paused: boolean;
}

export function Tower({ match, action, paused }: TowerProps) {
  const { view, words, seats } = useChoosing();
  useEventSounds(match, carbonCue);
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
        match={match}
        caption={action && stacker ? text.caption(stacker, action.block, action.of, words) : ''}
        stakes={stakesAt(match, view, seats, action)}
        paused={paused}
        cityLights={won / view.cardList.cities.length}
      />
      {action?.type === 'bump' && !action.motion.verdict && (
        <p className={styles.bump}>
          <Vibrate aria-hidden /> {text.bump}
        </p>
      )}
    </div>
  );
}
