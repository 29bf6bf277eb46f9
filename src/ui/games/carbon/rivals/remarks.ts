// When a rival speaks, and which of its lines it says. It goes only by what everyone has seen.

import { totalStars, type CityCard } from '../../../../rules/carbon/cards';
import type { CarbonEvent } from '../../../../rules/carbon/log';
import type { Seat } from '../../../../rules/core/contract';
import type { NamedSeat } from '../../../kit/seats';

type Two = readonly [string, string];
type Three = readonly [string, string, string];

/** "Your" lines are said to a person. An escape is a block that stood against the odds. */
export interface Lines {
  readonly hello: Two;
  readonly ownFall: Three;
  readonly yourFall: Three;
  /** For the rival who sets traps, when the next to stack falls into one. */
  readonly trap?: Three;
  readonly ownCity: Two;
  readonly yourCity: Two;
  readonly ownEscape: Two;
  readonly yourEscape: Two;
  readonly won: Two;
  readonly lost: Two;
}

type Occasion = keyof Lines;

export interface Remark {
  readonly speaker: Seat;
  readonly occasion: Occasion;
  /** Which of that occasion's lines, counting round and round. */
  readonly line: number;
  /** The turns that had begun by then. */
  readonly turn: number;
}

interface Scene {
  readonly seats: readonly Pick<NamedSeat, 'player' | 'style'>[];
  /** All the game's, by which a big one is told. */
  readonly cities: readonly CityCard[];
  /** Its last event is the one to react to. */
  readonly log: readonly CarbonEvent[];
  /** The chance of a fall that this seat's latest block ran. */
  riskRun(seat: Seat): number;
}

/** In the stars of an average city. */
const BIG_CITY = 1.5;
const NARROW_ESCAPE = 0.3;
/** Only a collapse is worth a word sooner than this after the last. */
const QUIET_ROUNDS = 2;

const isFall = (occasion: Occasion) => occasion.endsWith('Fall') || occasion === 'trap';

/** Who stacked last before the present turn, unless that tower has fallen since. */
function lastStacker(log: readonly CarbonEvent[]): Seat | undefined {
  const earlier = log.slice(0, log.findLastIndex(({ type }) => type === 'turn-started') + 1);
  const last = earlier.findLast(({ type }) => type === 'block-stacked' || type === 'tower-rebuilt');
  return last?.type === 'block-stacked' ? last.seat : undefined;
}

function reactionTo({ seats, cities, log, riskRun }: Scene): [Seat, Occasion] | null {
  /** A rival speaks of its own doings, and the rivals take turns to speak of a person's. */
  function about(seat: Seat, what: 'Fall' | 'City' | 'Escape'): [Seat, Occasion] | null {
    if (seats[seat]!.style) return [seat, `own${what}`];
    const rivals = [...seats.keys()].filter((each) => seats[each]!.style);
    const speaker = rivals[log.length % rivals.length];
    return seats[seat]!.player === 'human' && speaker !== undefined
      ? [speaker, `your${what}`]
      : null;
  }

  const event = log.at(-1)!;
  if (event.type === 'tower-collapsed' && event.cause === 'active') {
    const setter = lastStacker(log) ?? event.seat;
    const sprung = setter !== event.seat && seats[setter]!.style === 'traps';
    return sprung ? [setter, 'trap'] : about(event.seat, 'Fall');
  }
  if (event.type === 'cities-won') {
    const big = (BIG_CITY * totalStars(cities)) / cities.length;
    return event.cities.some(({ stars }) => stars >= big) ? about(event.seat, 'City') : null;
  }
  const escaped = event.type === 'block-stacked' && riskRun(event.seat) >= NARROW_ESCAPE;
  return escaped ? about(event.seat, 'Escape') : null;
}

/** What is said to the log's last event, if anything. No line is said twice in a game. */
export function remarkOn(scene: Scene, said: readonly Remark[]): Remark | null {
  const reaction = reactionTo(scene);
  if (!reaction) return null;
  const [speaker, occasion] = reaction;
  const { log, seats } = scene;
  const turn = log.filter(({ type }) => type === 'turn-started').length;
  const tooSoon = turn - (said.at(-1)?.turn ?? -Infinity) < QUIET_ROUNDS * seats.length;
  const alike = said.filter((each) => each.speaker === speaker && each.occasion === occasion);
  if (isFall(occasion) ? alike.length >= 3 : tooSoon || alike.length >= 2) return null;
  // The log's length starts each game on another line.
  return { speaker, occasion, turn, line: (alike.at(-1)?.line ?? log.length) + 1 };
}
