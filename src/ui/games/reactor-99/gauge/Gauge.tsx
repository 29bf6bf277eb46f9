import type { CSSProperties } from 'react';
import { LIMIT } from '../../../../rules/reactor-99/meter';
import type { ReactorView } from '../../../../rules/reactor-99/view';
import { reactorText } from '../words/table';
import { degreesAt, Dial } from './Dial';
import styles from './Gauge.module.css';
import { strainOf } from './strain';

/** Turning by this much each time spreads any number of pieces evenly, with no pattern to see. */
const GOLDEN_DEGREES = 137.5;

function scatter(count: number, className: string | undefined) {
  return Array.from({ length: count }, (_, piece) => {
    const flight = {
      '--bearing': `${piece * GOLDEN_DEGREES}deg`,
      '--reach': (1 + (piece % 5)) / 3,
    };
    return <span key={piece} className={className} style={flight as CSSProperties} />;
  });
}

/** One flash, a shock wave, smoke and sparks, all of which leave nothing behind. */
function Blast() {
  return (
    <div className={styles.blast}>
      <span className={styles.flash} />
      <span className={styles.wave} />
      {scatter(26, styles.smoke)}
      {scatter(24, styles.spark)}
    </div>
  );
}

const text = reactorText.gauge;

const VIEW_BOX = '-100 -100 200 200';
const NEEDLE = 'M-3.4 12 -1 -66 0 -70 1 -66 3.4 12z';
const CRACKS =
  'M38-22 14-30-8-52-14-74M38-22 52-40 54-54M38-22 60-14 74-18M38-22 44 4 62 22 64 40M38-22 8-8-22-16-48-4-75-8M14-30 18-58M8-8-4 14';
/** Where the needle ends up in a meltdown. */
const OFF_THE_SCALE = LIMIT + 12;
const ARROWS = [0, 30, 60, 90, 120, 150, 180, 210, 240, 270, 300, 330];

interface GaugeProps {
  readonly view: ReactorView;
  /** The reading that the card under the pointer would give. */
  readonly preview: number | null;
}

/** Each layer is an element of its own, so that moving one repaints nothing. */
export function Gauge({ view: { meter, direction, phase }, preview }: GaugeProps) {
  const blown = phase.step === 'meltdown';
  const needleAt = (reading: number) => ({ rotate: `${degreesAt(reading)}deg` });
  return (
    <div
      className={styles.gauge}
      data-part="gauge"
      data-strain={phase.step === 'play' ? strainOf(meter) : phase.step}
    >
      <svg
        className={styles.arrows}
        viewBox={VIEW_BOX}
        role="img"
        aria-label={text.direction(direction)}
        data-direction={direction}
      >
        {ARROWS.map((degrees) => (
          <path
            key={degrees}
            d="M-11-94.5h15m-3.5-4 4.5 4-4.5 4"
            transform={`rotate(${degrees})`}
          />
        ))}
      </svg>
      <div className={styles.steam}>
        <span />
        <span />
      </div>
      <div
        className={styles.body}
        role="meter"
        aria-label={text.label}
        aria-valuemin={0}
        aria-valuemax={LIMIT}
        aria-valuenow={meter}
        aria-valuetext={text.reading(meter, LIMIT)}
      >
        <svg viewBox={VIEW_BOX}>
          <Dial />
          <text className={styles.reading} y="43">
            {meter}
          </text>
          <text className={styles.room} y="66">
            {text.room(LIMIT - meter)}
          </text>
          {blown && <path className={styles.cracks} d={CRACKS} />}
        </svg>
        {preview !== null && (
          <svg className={styles.ghost} viewBox={VIEW_BOX} style={needleAt(preview)}>
            <path d={NEEDLE} />
          </svg>
        )}
        <svg
          className={styles.needle}
          viewBox={VIEW_BOX}
          style={needleAt(blown ? OFF_THE_SCALE : meter)}
        >
          <path d={NEEDLE} />
          <circle r="7" fill="var(--ink)" />
          <circle r="2.6" fill="var(--lamp)" />
        </svg>
      </div>
      {blown && <Blast />}
      {(blown || phase.step === 'wash') && (
        <strong className={styles.banner}>{blown ? text.meltdown : text.wash}</strong>
      )}
    </div>
  );
}
