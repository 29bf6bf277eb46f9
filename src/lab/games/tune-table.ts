// Finds the tower, or the help, that gives a table about so many collapses a game.

import type { BotLevel } from '../../games/bot';
import { CATALOGUE } from '../../games/catalogue';
import { HANDICAPS } from '../../hands/handicaps';
import { seatFor } from '../../match/seat';
import type { SeatSetup, TableSetup } from '../../match/setup';
import { settingsFor, type TowerSettings } from '../../physics/preset';
import { deriveSeed } from '../../rules/core/random';
import { stepsOfHelp, type SeatedHand } from '../advice';
import { changesBetween, turnDial } from '../dial';
import { ratio, type Estimate } from '../statistics';
import type { CountedGame } from './count';
import { needsPhysics, type GameSeries } from './series';

/** A game as people would sit down to it, and how each seat stacks. */
export interface Sitting {
  readonly table: TableSetup;
  readonly hands: readonly SeatedHand[];
  /** The bot that plays each person's cards. The weaker ones run far more risks. */
  readonly standIn: BotLevel;
}

export const ADJUSTABLE = ['tower', 'help'] as const;

export interface TableGoal {
  readonly collapses: number;
  readonly adjust: (typeof ADJUSTABLE)[number];
  readonly seed: number;
}

export interface TunedTable extends Sitting {
  /** Over `CHECK_GAMES` games that had no part in the search. */
  readonly collapses: Estimate;
  /**
   * `out-of-reach`: no more can be done in that direction. `missed`: the target lies between two
   * levels of help, or the search was misled by chance.
   */
  readonly outcome: 'reached' | 'out-of-reach' | 'missed';
}

type Play = (series: GameSeries, games: number) => Promise<Pick<CountedGame, 'collapses'>[]>;
type MeanCollapses = (sitting: Sitting, games: number, probe: number) => Promise<number>;

const GAMES = { rough: 16, fine: 60 };
export const CHECK_GAMES = 100;

/** How far from its target a mean may be, and still be "about" that. */
const leewayOf = (target: number) => Math.max(0.5, target / 10);

/** With a bot in each person's seat, which stacks with a copy of their hand. */
export function withStandIns({ table, hands, standIn }: Sitting): TableSetup {
  const seats = table.seats.map((seat, place): SeatSetup => {
    if (seat.player !== 'human') return seat;
    const { skill, help } = hands[place]!;
    return { ...seatFor(standIn), skill, handicap: HANDICAPS[help] };
  });
  return { ...table, seats };
}

export const towerOf = ({ game, preset }: Pick<TableSetup, 'game' | 'preset'>) =>
  settingsFor(preset, CATALOGUE[game].shape!)!;

async function findTower(from: Sitting, target: number, mean: MeanCollapses) {
  const { table } = from;
  function sittingWith(settings: TowerSettings): Sitting {
    const side = { ...table.preset[settings.shape]!, ...changesBetween(towerOf(table), settings) };
    return { ...from, table: { ...table, preset: { ...table.preset, [settings.shape]: side } } };
  }
  const { settings, ending } = await turnDial(towerOf(table), {
    target,
    floor: 0,
    harder: 'raises',
    rough: { count: GAMES.rough, within: leewayOf(target) },
    fine: { count: GAMES.fine, within: leewayOf(target) / 2 },
    measure: (tried, games, probe) => mean(sittingWith(tried), games, probe),
  });
  return { ...sittingWith(settings), atEnd: ending === 'end-of-dial' };
}

/** More help means fewer collapses, so the steps can be halved. */
async function findHelp(from: Sitting, target: number, mean: MeanCollapses) {
  const steps = stepsOfHelp(towerOf(from.table), from.hands);
  let [tooLittle, tooMuch] = [-1, steps.length];
  const misses = new Map<number, number>();
  while (tooMuch - tooLittle > 1) {
    const step = Math.floor((tooLittle + tooMuch) / 2);
    const miss = (await mean({ ...from, hands: steps[step]! }, GAMES.fine, step + 1)) - target;
    misses.set(step, Math.abs(miss));
    if (miss > 0) tooLittle = step;
    else tooMuch = step;
  }
  const missAt = (step: number) => misses.get(step) ?? Infinity;
  const nearer = missAt(tooLittle) <= missAt(tooMuch) ? tooLittle : tooMuch;
  return { ...from, hands: steps[nearer]!, atEnd: tooLittle < 0 || tooMuch === steps.length };
}

/** `onCheck` is called when the search is over, and the games that check its answer begin. */
export async function tuneTable(
  from: Sitting,
  { collapses: target, adjust, seed }: TableGoal,
  play: Play,
  onCheck?: () => void,
): Promise<TunedTable> {
  const tower = needsPhysics(from.table) ? 'physics' : 'odds';
  async function collapsesAt(sitting: Sitting, games: number, probe: number) {
    const series = { table: withStandIns(sitting), tower, seed: deriveSeed(seed, probe) } as const;
    return ratio((await play(series, games)).map(({ collapses }) => collapses));
  }

  const find = adjust === 'tower' ? findTower : findHelp;
  const mean: MeanCollapses = async (...probe) => (await collapsesAt(...probe)).value;
  const { atEnd, ...found } = await find(from, target, mean);
  onCheck?.();
  // The search stopped because it liked what it saw, so its own games would flatter the answer.
  const collapses = await collapsesAt(found, CHECK_GAMES, 0);
  const isNear = Math.abs(collapses.value - target) <= leewayOf(target);
  return { ...found, collapses, outcome: isNear ? 'reached' : atEnd ? 'out-of-reach' : 'missed' };
}
