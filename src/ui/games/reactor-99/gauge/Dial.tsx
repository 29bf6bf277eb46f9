import { LIMIT } from '../../../../rules/reactor-99/meter';
import styles from './Gauge.module.css';
import { CRITICAL_FROM, STRAINED_FROM } from './strain';

const SWEEP_DEGREES = 230;
const BAND_RADIUS = 64;
const RIVETS = [22, 68, 112, 158, 202, 248, 292, 338];
const FIGURES = [0, 20, 40, 60, 80, LIMIT];
const TICKS = [...Array.from({ length: 20 }, (_, tick) => 5 * tick), LIMIT];
const BANDS = [
  { from: 0, to: STRAINED_FROM, colour: 'var(--good)' },
  { from: STRAINED_FROM, to: CRITICAL_FROM, colour: 'var(--lamp)' },
  { from: CRITICAL_FROM, to: LIMIT, colour: 'var(--danger)' },
];

/** Clockwise from straight up. */
export function degreesAt(reading: number): number {
  return (reading / LIMIT - 0.5) * SWEEP_DEGREES;
}

function pointAt(reading: number, radius: number): [x: number, y: number] {
  const radians = (degreesAt(reading) * Math.PI) / 180;
  return [radius * Math.sin(radians), -radius * Math.cos(radians)];
}

/** The parts of the gauge that never move, within 90 units of the origin. */
export function Dial() {
  return (
    <>
      <circle r="89" cy="2" fill="var(--wood-dark)" />
      <circle r="88" fill="var(--lamp-deep)" />
      <circle r="86" fill="none" stroke="var(--lamp)" strokeWidth="1.5" />
      <circle r="78" fill="var(--wood)" />
      <circle r="76" fill="var(--paper-shade)" />
      <circle r="73.5" cy="2" className={styles.face} />
      {RIVETS.map((degrees) => (
        <circle key={degrees} cy="-82" r="2" fill="var(--lamp)" transform={`rotate(${degrees})`} />
      ))}
      {BANDS.map(({ from, to, colour }) => (
        <path
          key={from}
          d={`M${pointAt(from, BAND_RADIUS)}A${BAND_RADIUS} ${BAND_RADIUS} 0 0 1 ${pointAt(to, BAND_RADIUS)}`}
          fill="none"
          stroke={colour}
          strokeWidth="11"
        />
      ))}
      {TICKS.map((reading) => (
        <path
          key={reading}
          d={`M${pointAt(reading, FIGURES.includes(reading) ? 55 : 63)}L${pointAt(reading, 69.5)}`}
          stroke="var(--ink)"
          strokeWidth={FIGURES.includes(reading) ? 1.6 : 0.7}
        />
      ))}
      {FIGURES.map((reading) => (
        <text
          key={reading}
          className={styles.figure}
          transform={`translate(${pointAt(reading, 46)})`}
        >
          {reading}
        </text>
      ))}
    </>
  );
}
