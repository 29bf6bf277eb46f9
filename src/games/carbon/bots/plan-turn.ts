import { chanceToStand } from '../../../risk/runs';
import { totalStars, type CityCard } from '../../../rules/carbon/cards';
import { affordableSets, bestCitiesFor, totalDemand } from '../../../rules/carbon/city-choice';
import { energySoFar } from '../../../rules/carbon/energy';
import type { CarbonMove } from '../../../rules/carbon/move';
import { roomInHand } from '../../../rules/carbon/terms';
import { actionsLeft } from '../../../rules/carbon/turn-order';
import type { CarbonView } from '../../../rules/carbon/view';
import { appraise, turnsLeft, type HandSummary } from './appraisal';
import { cheapestIndex, poolOf, sizeOf, type Pool } from './card-set';
import { lessDisdained } from './endgame';
import { cleanPart, gridOf, type Grid } from './grid';
import { greenOn } from './income';
import { memoised } from './memoised';
import { mayTake, optionsAfter } from './options';
import type { Outlook } from './outlook';
import { energyOfRun, successor, type Option, type Prospect, type Setting } from './prospect';
import { newTower, towerAfter, type Standing, type TowerLeft } from './risk';

/** The best turn that begins with `move`, and its expected worth in points. */
export interface Plan {
  readonly move: CarbonMove;
  /** The actions that are to follow it. */
  readonly rest: readonly CarbonMove[];
  readonly worth: number;
}

/** About what the next player will want to stack. */
const RIVAL_BLOCKS = 3;

interface Line {
  readonly worth: number;
  readonly end: Prospect;
  readonly moves: readonly CarbonMove[];
}

/** Further points for a turn that ends so, having `won` these cities, and `left` the tower so. */
type Judge = (end: Prospect, won: readonly CityCard[], left: TowerLeft) => number;

/** Gives the judge for the cards that are within reach this turn. */
export type Foresight = (pool: Pool) => Judge;

interface Prize {
  readonly cities: readonly CityCard[];
  readonly demand: number;
  readonly points: number;
}

interface Planner extends Setting {
  /** Every set of cities in the row, from the most points down to the empty one. */
  readonly prizes: readonly Prize[];
  readonly judge: Judge | undefined;
  /** What toppling the tower costs, beyond this turn's energy. */
  readonly penalty: number;
  readonly towerAfter: (stacked: number) => TowerLeft;
  readonly rebuilt: TowerLeft;
  /** From 0 to 1: how sure the bot is of another turn. */
  readonly playsAgain: number;
}

function presentProspect(view: CarbonView, grid: Grid, pool: Pool): Prospect {
  const { turn, phase } = view;
  const { activated, purchased } = energySoFar(view);
  return {
    hand: pool.hand,
    unseen: 0,
    drawn: false,
    supply: pool.supply,
    grid,
    actionsLeft: actionsLeft(turn),
    rewards: phase.step === 'reward' ? phase.takes : 0,
    energy: activated + purchased,
    capture: turn.capture,
    gasBonus: turn.gasBonus?.each ?? 0,
    stacked: 0,
    insurance: turn.insurance,
    setback: null,
    spite: 0,
  };
}

function prizesOf(view: CarbonView, { star, weights }: Outlook): Prize[] {
  return affordableSets(lessDisdained(view, weights.disdain), Infinity)
    .map((cities) => ({
      cities,
      demand: totalDemand(view, cities),
      points: star * totalStars(cities),
    }))
    .sort((a, b) => b.points - a.points || b.cities.length - a.cities.length);
}

function prizeFor({ prizes }: Planner, energy: number): Prize {
  let index = 0;
  while (prizes[index]!.demand > energy) index++;
  return prizes[index]!;
}

function energyOf({ view, outlook }: Setting, { energy, grid, drawn }: Prospect): number {
  const weather = view.weather * (drawn ? outlook.weights.weatherAfterDraw : 1);
  return energy + greenOn(view.terms, grid, weather);
}

function handOf({ appraisal, pool }: Setting, { hand, unseen }: Prospect): HandSummary {
  let worth = unseen * appraisal.unseenWorth;
  for (let rest = hand; rest !== 0; rest &= rest - 1)
    worth += pool.slots[cheapestIndex(rest)]!.worth;
  const size = sizeOf(hand) + unseen;
  return {
    size,
    worth,
    gas: sizeOf(hand & pool.fuel.gas),
    nuclear: sizeOf(hand & pool.fuel.nuclear),
  };
}

/** A tower that takes no more blocks hinders the next player, and the bot's own dirty plants too. */
function towerWorth({ outlook, playsAgain }: Planner, grid: Grid, left: TowerLeft): number {
  const { weights, income } = outlook;
  const open = left.standing(RIVAL_BLOCKS);
  const trap = weights.trap * (1 - open);
  if (weights.access === 0) return trap;
  return trap + weights.access * playsAgain * open * (income(grid) - income(cleanPart(grid)));
}

/** A turn that is over: its prize, what is left in hand, and the tower that it hands on. */
function outcome(planner: Planner, end: Prospect, prize: Prize, left: TowerLeft): number {
  const { appraisal, judge } = planner;
  const holdings = appraisal.holdings(end.grid, handOf(planner, end));
  return (
    prize.points +
    holdings +
    end.spite +
    towerWorth(planner, end.grid, left) +
    (judge?.(end, prize.cities, left) ?? 0)
  );
}

/** A turn that ends in a collapse, with these cards and plants. */
function worthOfFall(planner: Planner, wreck: Prospect): number {
  const { view, prizes, penalty } = planner;
  const { insurance } = wreck;
  if (insurance === undefined)
    return outcome(planner, wreck, prizes.at(-1)!, planner.rebuilt) - penalty;
  const paid = successor(wreck, 0);
  paid.unseen += Math.min(insurance, roomInHand(view.terms, sizeOf(paid.hand) + paid.unseen));
  return outcome(planner, paid, prizes.at(-1)!, planner.rebuilt);
}

function bestLine(planner: Planner, from: Prospect, rank: number): Line {
  let best: Line | null = null;
  for (const option of optionsAfter(planner, from, rank)) {
    const line = follow(planner, from, option);
    if (best && line.worth <= best.worth) continue;
    best = { worth: line.worth, end: line.end, moves: [option.move, ...line.moves] };
  }
  if (best) return best;
  // Actions are compulsory: a line that runs out of them early was tried in a better order.
  if (from.actionsLeft > 0 && mayTake(planner, from)) {
    return { worth: -Infinity, end: from, moves: [] };
  }
  const prize = prizeFor(planner, energyOf(planner, from));
  return {
    worth: outcome(planner, from, prize, planner.towerAfter(from.stacked)),
    end: from,
    moves: [],
  };
}

function follow(planner: Planner, from: Prospect, { move, blocks, rank, next }: Option): Line {
  const line = bestLine(planner, next, rank);
  if (blocks === 0 || line.worth === -Infinity) return line;
  const stands = chanceToStand(planner.outlook.towerRisk.own, blocks, from.stacked);
  if (stands === 1) return line;
  const fallen = worthOfFall(planner, move.type === 'build' ? from : next);
  return { worth: stands * line.worth + (1 - stands) * fallen, end: line.end, moves: line.moves };
}

/** Aims an event that lowers a demand at a city that the plan means to win. */
function aimed(planner: Planner, move: CarbonMove, end: Prospect): CarbonMove {
  if (move.type !== 'play-event' || move.target?.kind !== 'city') return move;
  const [city] = bestCitiesFor(planner.view, energyOf(planner, end));
  return city ? { ...move, target: { kind: 'city', city: city.id } } : move;
}

function plannerOf(view: CarbonView, outlook: Outlook, foresight?: Foresight) {
  const grid = gridOf(view.players[view.turn.seat]!.plants);
  const appraisal = appraise(view, outlook, grid);
  const pool = poolOf(view, appraisal);
  const { weights, towerRisk } = outlook;
  const playsAgain = Math.min(1, turnsLeft(view, weights));
  const planner: Planner = {
    view,
    outlook,
    appraisal,
    pool,
    prizes: prizesOf(view, outlook),
    judge: foresight?.(pool),
    // A discard that everyone makes sets nobody back, so only a missed turn is counted.
    penalty: view.terms.culpritMissesTurn ? weights.missedTurn * playsAgain : 0,
    towerAfter: memoised((stacked: number) => towerAfter(towerRisk, stacked)),
    rebuilt: newTower(towerRisk),
    playsAgain,
  };
  return { planner, start: presentProspect(view, grid, pool) };
}

/** A plan for each sensible next action of the active seat, the best first. */
export function planTurn(view: CarbonView, outlook: Outlook, foresight?: Foresight): Plan[] {
  const { planner, start } = plannerOf(view, outlook, foresight);
  return optionsAfter(planner, start, -1)
    .map((option) => {
      const { worth, end, moves } = follow(planner, start, option);
      const rest = moves.map((move) => aimed(planner, move, end));
      return { move: aimed(planner, option.move, end), rest, worth };
    })
    .sort((a, b) => b.worth - a.worth);
}

/** The worth of a turn that ends on the block in hand, by its risk and the tower that it leaves. */
export function judgeLastBlock(view: CarbonView, outlook: Outlook, foresight?: Foresight) {
  const { planner, start } = plannerOf(view, outlook, foresight);
  const { phase, terms } = view;
  const end = successor(start, 0);
  if (phase.step === 'stacking' && phase.purpose.for === 'activate') {
    end.energy += energyOfRun(terms, start, phase.purpose);
  }
  const prize = prizeFor(planner, energyOf(planner, end));
  const fallen = worthOfFall(planner, end);
  return (risk: number, standing: Standing) =>
    risk * fallen + (1 - risk) * outcome(planner, end, prize, { fell: false, standing });
}
