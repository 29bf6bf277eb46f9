// The games of `simulate --hand regular`, with stand-ins for bots, and notes of what each bot met.

import type { Bot, BotLevel, Situation } from '../src/games/bot';
import { powerFailure } from '../src/games/power-failure/game';
import { powerOn } from '../src/games/power-on/game';
import { countGame, type CountedGame } from '../src/lab/games/count';
import { playGame } from '../src/lab/games/play';
import { seedOfGame, type TowerKind } from '../src/lab/games/series';
import type { BotRequest } from '../src/match/engine/bot-move';
import { seatFor } from '../src/match/seat';
import type { MatchSetup } from '../src/match/setup';
import { PRESETS } from '../src/physics/presets';
import { chanceToStand } from '../src/risk/runs';
import { countFuel, countPlants } from '../src/rules/carbon/cards';
import type { CarbonEvent } from '../src/rules/carbon/log';
import type { CarbonTypes } from '../src/rules/carbon/types';
import type { CarbonView } from '../src/rules/carbon/view';
import { createRandom } from '../src/rules/core/random';

export const TOWER_GAMES = { 'power-failure': powerFailure, 'power-on': powerOn };
export type TowerGameId = keyof typeof TOWER_GAMES;

export interface Table {
  readonly game: TowerGameId;
  readonly levels: readonly BotLevel[];
  readonly styles?: readonly (string | undefined)[];
  /** For each seat, a bot to think in place of its level's own. */
  readonly standIns?: readonly Bot<CarbonTypes>[];
  /** Each bot stacks with the hand of its level, as at the table. */
  readonly ownHands?: boolean;
  readonly tower?: TowerKind;
}

export interface Played extends CountedGame {
  readonly log: readonly CarbonEvent[];
  /** The turns that began with a hand that was clogged with gas. */
  readonly clogged: number;
  /** As each turn began: the chance that its player's next three blocks would fell the tower. */
  readonly risksMet: readonly { readonly seat: number; readonly risk: number }[];
}

/** The seeds of `simulate --seed first --games count`. */
export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => seedOfGame(first, index));
}

/** Three or more gas cards beyond one for each gas plant. */
function isClogged({ turn, hand, players }: CarbonView): boolean {
  return countFuel(hand, 'gas') - countPlants(players[turn.seat]!.plants, 'gas') >= 3;
}

/** A game on the `standard` preset, where every seat stacks with the `regular` hand unless told. */
export async function play(table: Table, seed: number): Promise<Played> {
  const { levels, tower = 'odds' } = table;
  const game = TOWER_GAMES[table.game];
  const seats = levels.map((level, seat) => ({
    ...seatFor(level),
    style: table.styles?.[seat],
    ...(!table.ownHands && { hand: 'regular' as const }),
  }));
  const setup: MatchSetup = { game: table.game, seats, preset: PRESETS.standard, seed };
  const bots = table.standIns ?? seats.map(({ style }, seat) => game.bot(levels[seat]!, style));
  let clogged = 0;
  const risksMet: Played['risksMet'][number][] = [];
  const think = async (request: BotRequest) => {
    const situation = request.situation as Situation<CarbonTypes>;
    const { view, towerRisk } = situation;
    if (view.phase.step === 'action' && view.turn.actions.length === 0) {
      if (isClogged(view)) clogged++;
      risksMet.push({ seat: view.turn.seat, risk: 1 - chanceToStand(towerRisk.own, 3) });
    }
    return bots[view.viewer!]!(situation, createRandom(request.seed));
  };
  const { match } = await playGame(setup, tower, think);
  const log = match.log(null) as readonly CarbonEvent[];
  return { ...countGame(match), clogged, risksMet, log };
}

/** One game after another, keeping only what `measure` makes of each. */
export async function inTurn<T>(seeds: readonly number[], measure: (seed: number) => Promise<T>) {
  const measured: T[] = [];
  for (const seed of seeds) measured.push(await measure(seed));
  return measured;
}

export const winShare = ({ seats }: CountedGame, seat: number) => seats[seat]!.won;
