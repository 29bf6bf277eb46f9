import { Vibrate } from 'lucide-react';
import { MatchTower } from '../../../stacking/MatchTower';
import { PLACES } from '../flights/places';
import { tableText as text } from '../words/table';
import { riskInputsAt } from './risk-inputs';
import styles from './Tower.module.css';
import { useCarbonTable } from './use-carbon-table';

export function Tower() {
  const { client, state, view, words, seats, paused } = useCarbonTable();
  const { hands, towerAction: action } = state;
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
        risk={riskInputsAt(hands, view, seats, action)}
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
