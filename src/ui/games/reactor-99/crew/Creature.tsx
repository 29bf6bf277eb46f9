import type { Seat } from '../../../../rules/core/contract';
import { seatColour, useSymbol } from '../../../kit/SeatBadge';
import { creaturePicture } from '../pictures';
import styles from './Creature.module.css';

export type Mood = 'calm' | 'worried' | 'scorched' | 'asleep' | 'happy';

/** The pictures have no eyes, and all leave room for them at these points. */
const EYES = [46, 74];
const EYE_LEVEL = 63;

function Eye({ mood }: { readonly mood: Mood }) {
  if (mood === 'asleep') return <path className={styles.lid} d="M-6 0q6 6 12 0" />;
  if (mood === 'happy') return <path className={styles.lid} d="M-6 2q6-8 12 0" />;
  if (mood === 'calm') {
    return (
      <g className={styles.blinking}>
        <ellipse rx="4.6" ry="5.4" fill="var(--ink)" />
        <circle cx="1.4" cy="-1.8" r="1.6" fill="white" />
      </g>
    );
  }
  return (
    <>
      <circle r="8" fill="white" stroke="var(--ink)" />
      <circle r={mood === 'worried' ? 3.2 : 1.8} fill="var(--ink)" />
    </>
  );
}

/** A seat's portrait, as wide as its parent. */
export function Creature({ seat, mood }: { readonly seat: Seat; readonly mood: Mood }) {
  const picture = creaturePicture(useSymbol(seat));
  return (
    <svg className={styles.creature} viewBox="0 0 120 120" data-mood={mood} aria-hidden>
      <circle cx="60" cy="66" r="54" fill={seatColour(seat)} />
      <image className={styles.picture} href={picture} width="120" height="120" />
      {EYES.map((x) => (
        <g key={x} transform={`translate(${x} ${EYE_LEVEL})`}>
          <Eye mood={mood} />
        </g>
      ))}
      {mood === 'worried' && <path className={styles.sweat} d="M93 46q9 13 0 15-9-2 0-15" />}
      {mood === 'scorched' && (
        <path className={styles.smoke} d="M44 20q-7-6 0-12t0-12M76 20q7-6 0-12t0-12" />
      )}
    </svg>
  );
}
