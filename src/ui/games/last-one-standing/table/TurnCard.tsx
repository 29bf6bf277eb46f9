import { Check } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { TowerMotion } from '../../../../physics/motion';
import { TICKS_PER_SECOND } from '../../../../physics/units';
import type { StandingTypes } from '../../../../rules/last-one-standing/types';
import { CUES } from '../../../kit/sound/cues';
import { play } from '../../../kit/sound/speaker';
import { useTableState, type TableState } from '../../../kit/table/use-table';
import { CardBack, CardFace } from '../pieces';
import { standingText as text } from '../words/table';
import styles from './Table.module.css';

/** In whole seconds. The motion counts them in its own ticks, and tells nobody, so each frame looks. */
function useSecondsLeft(motion: TowerMotion): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    let shown = 0;
    let request = requestAnimationFrame(function look() {
      request = requestAnimationFrame(look);
      const left = Math.ceil((motion.held?.ticksLeft ?? 0) / TICKS_PER_SECOND);
      if (left === shown) return;
      if (left > 0 && left < shown) play(CUES.token);
      shown = left;
      setSeconds(left);
    });
    return () => cancelAnimationFrame(request);
  }, [motion]);
  return seconds;
}

/** A light goes out with each second. The stage has the figure, for those who read. */
function Countdown({ motion }: { readonly motion: TowerMotion }) {
  const left = useSecondsLeft(motion);
  return (
    <span className={styles.lights} aria-hidden data-part="countdown">
      {Array.from({ length: Math.ceil(motion.settings?.timeLimit ?? 0) }, (_, second) => (
        <span key={second} data-lit={second < left} />
      ))}
    </span>
  );
}

/** The deck, which is a button for whoever is to draw, and then the card that they drew. */
export function TurnCard() {
  const { client, state, view, seats, deciding, hint } = useTableState<TableState<StandingTypes>>();
  const { seat, card, stacked, turns } = view;
  const action = state.towerAction;
  const shown = action?.fallen ? 'fall' : card;
  if (shown) {
    return (
      <div key={`${turns} ${shown}`} className={styles.card} data-part="card" data-card={shown}>
        <CardFace card={shown} />
        {shown === 'clock' && action && <Countdown motion={action.motion} />}
        {shown === 'two' && stacked > 0 && <Check className={styles.oneDone} aria-hidden />}
      </div>
    );
  }
  return (
    <button
      key={turns}
      type="button"
      className={styles.deck}
      aria-label={text.drawFor(seats[seat]!)}
      disabled={!deciding}
      data-part="deck"
      data-advised={hint ? true : undefined}
      onClick={() => client.play({ type: 'draw', seat })}
    >
      <CardBack seat={seat} />
    </button>
  );
}
