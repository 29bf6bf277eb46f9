import { scaleLinear } from 'd3-scale';
import {
  line,
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
} from 'd3-shape';
import { seatColour } from '../../kit/SeatBadge';
import type { NamedSeat } from '../../kit/seats';
import styles from './ScoreGraph.module.css';
import { endingText } from './words/ending';

const text = endingText.graph;

const [WIDTH, HEIGHT] = [440, 240];
const MARGIN = { top: 10, right: 12, bottom: 22, left: 36 };
const MARKS = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond, symbolStar, symbolCross];
const MARK_AREA = 70;
/** Seats with equal scores are drawn this far apart, so that none hides another. */
const STAGGER = 5;

function Mark({ seat, x = 0, y = 0 }: { seat: number; x?: number; y?: number }) {
  const outline = symbol(MARKS[seat % MARKS.length], MARK_AREA)()!;
  return (
    <path
      className={styles.mark}
      d={outline}
      transform={`translate(${x} ${y})`}
      fill={seatColour(seat)}
    />
  );
}

interface ScoreGraphProps {
  readonly title: string;
  /** Every seat's score at the deal, and then after each round. */
  readonly rounds: readonly (readonly number[])[];
  readonly seats: readonly NamedSeat[];
}

export function ScoreGraph({ title, rounds, seats }: ScoreGraphProps) {
  const [left, right] = [MARGIN.left, WIDTH - MARGIN.right];
  const spread = ((seats.length - 1) / 2) * STAGGER;
  const x = scaleLinear([0, rounds.length - 1], [left + spread, right - spread]);
  const y = scaleLinear(
    [0, Math.max(1, ...rounds.flat())],
    [HEIGHT - MARGIN.bottom, MARGIN.top],
  ).nice(4);
  const scoresOf = (seat: number) => rounds.map((scores) => scores[seat]!);
  const description = seats.map(({ seat, name }) => text.line(name, scoresOf(seat).slice(1)));
  return (
    <figure className={styles.graph}>
      <figcaption>
        <strong>{title}</strong>
        {seats.map(({ seat, name }) => (
          <span key={seat}>
            <svg viewBox="-9 -9 18 18" aria-hidden>
              <Mark seat={seat} />
            </svg>
            <bdi>{name}</bdi>
          </span>
        ))}
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={description.join(' ')}>
        {y
          .ticks(4)
          .filter(Number.isInteger)
          .map((score) => (
            <g key={score} transform={`translate(0 ${y(score)})`}>
              <line className={styles.grid} x1={left} x2={right} />
              <text x={left - 16} dy="0.35em" textAnchor="end">
                {score}
              </text>
            </g>
          ))}
        {x
          .ticks(7)
          .filter(Number.isInteger)
          .map((round) => (
            <text key={round} x={x(round)} y={HEIGHT - 2} textAnchor="middle">
              {round === 0 ? text.round : round}
            </text>
          ))}
        {seats.map(({ seat }) => {
          const shift = seat * STAGGER - spread;
          const scores = scoresOf(seat);
          const isMarked = (round: number) =>
            round === scores.length - 1 || scores[round] !== (scores[round - 1] ?? 0);
          const points = scores.map((score, round): [number, number] => [
            x(round) + shift,
            y(score),
          ]);
          return (
            <g key={seat} color={seatColour(seat)}>
              <path className={styles.line} d={line()(points)!} />
              {points
                .filter((_, round) => isMarked(round))
                .map(([across, down]) => (
                  <Mark key={across} seat={seat} x={across} y={down} />
                ))}
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
