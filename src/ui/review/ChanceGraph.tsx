import { area, stack } from 'd3-shape';
import { memo } from 'react';
import type { Chances } from '../../games/reviewer';
import type { Seat } from '../../rules/core/contract';
import { CAUSES, type Account, type Change } from '../../solo/review/account';
import type { Replay } from '../../storage/saves/local-game';
import { SeatBadge, seatColour } from '../kit/SeatBadge';
import styles from './ChanceGraph.module.css';
import { useLookingBack } from './looking-back';
import { reviewText as text } from './words/review';

/** The bars' scale reaches at least this far, so that a calm game does not look a wild one. */
const LEAST_SWING = 0.2;
const MOST_ROUND_LABELS = 12;

const percent = (share: number) => `${100 * share}%`;

/** The furthest that a turn's causes reach together, up or down. */
function reachOf(change: Change): number {
  const way = (sign: number) =>
    CAUSES.reduce((sum, cause) => sum + Math.max(0, sign * change[cause]), 0);
  return Math.max(way(1), way(-1));
}

interface ChanceGraphProps {
  readonly replay: Replay;
  readonly account: Account;
  readonly seat: Seat;
}

/** Every seat's chance as a band, with this seat's at the bottom. Under it: what moved that one. */
export const ChanceGraph = memo(function ChanceGraph({ replay, account, seat }: ChanceGraphProps) {
  const turns = account.turns.map(({ turn }) => turn);
  const across = (movesMade: number) => replay.stepAt(movesMade) / replay.lastStep;
  const places = [0, ...turns.map(({ to }) => across(to))];
  const chances = [turns[0]!.before, ...turns.map(({ after }) => after)];
  const seats = chances[0]!.map((_, each, all) => (seat + each) % all.length);
  const bands = stack<Chances, Seat>()
    .keys(seats)
    .value((all, each) => all[each]!)(chances);
  const outline = area<[number, number]>()
    .x((_, index) => places[index]!)
    .y0(([low]) => 1 - low)
    .y1(([, high]) => 1 - high);

  const roundsEvery = Math.ceil(turns.at(-1)!.round / MOST_ROUND_LABELS);
  const roundStarts = turns.filter(
    ({ round }, index) => round !== turns[index - 1]?.round && (round - 1) % roundsEvery === 0,
  );
  const scale = Math.max(LEAST_SWING, ...account.turns.map(reachOf));

  return (
    <>
      <div className={styles.chances}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none">
          {bands.map((band) => (
            <path
              key={band.key}
              d={outline(band.map(([low, high]) => [low, high]))!}
              fill={seatColour(band.key)}
              data-own={band.key === seat}
            />
          ))}
          <line x2={1} y1={0.5} y2={0.5} />
        </svg>
        {roundStarts.map(({ round, from }) => (
          <small key={round} style={{ left: percent(across(from)) }}>
            {round}
          </small>
        ))}
      </div>
      <div className={styles.swings}>
        {account.turns.map((change, index) => (
          <div key={index} style={{ width: percent(places[index + 1]! - places[index]!) }}>
            {[1, -1].map((sign) => (
              <div key={sign}>
                {CAUSES.map((cause) => (
                  <i
                    key={cause}
                    className={styles[cause]}
                    style={{ height: percent(Math.max(0, sign * change[cause]) / scale) }}
                  />
                ))}
              </div>
            ))}
          </div>
        ))}
      </div>
    </>
  );
});

/** Each cause's part in a change, in the colours of its bars. */
export function Causes({ change }: { readonly change: Change }) {
  return CAUSES.map((cause) => (
    <span key={cause} className={styles.cause}>
      <i className={styles[cause]} />
      {text.causes[cause]} <strong>{text.points(change[cause])}</strong>
    </span>
  ));
}

/** The graph's figures for the turn in which the replay stands. */
export function ChanceKey({ account }: { readonly account: Account }) {
  const { replay, seats, step } = useLookingBack();
  const movesMade = replay.movesMadeAt(step);
  const change = account.turns.find(({ turn }) => movesMade < turn.to) ?? account.turns.at(-1)!;
  const { turn } = change;
  const chances = movesMade === turn.to ? turn.after : turn.before;
  return (
    <p className={styles.key}>
      <span>
        <strong>{text.chanceOfWinning}</strong>
        {seats.map(({ seat, name }) => (
          <span key={seat} className={styles.cause} title={name}>
            <SeatBadge seat={seat} />
            <span className={styles.name}>{name}</span>
            {text.chance(chances[seat]!)}
          </span>
        ))}
      </span>
      <span>
        <strong>{text.thisTurn}</strong>
        <Causes change={change} />
      </span>
    </p>
  );
}
