import type { Seat } from '../../../rules/core/contract';
import { nextFraction, type Random } from '../../../rules/core/random';
import { sample } from '../../../rules/power-grid/sample';
import type { GridState } from '../../../rules/power-grid/state';
import type { GridTypes } from '../../../rules/power-grid/types';
import type { Bot, Situation } from '../../bot';
import { alternativesTo } from './alternatives';
import { fuelledCapacity } from './ending';
import type { Plan } from './plan';
import { playOn } from './play-on';
import { planByThumb } from './regular';
import { tanh } from './tanh';
import { REGULAR, type Temperament } from './temperament';

/** Its budget for one decision, in turns played out: one round of one seat is a turn. */
const TURNS = 2000;
const MOST_WORLDS = 40;
/** No plan is given up before it has been tried in so many. */
const FEWEST_WORLDS = 4;
/** The standard errors by which a plan has to beat the rule of thumb, so that luck is not followed. */
const DOUBT = 0.7;
/** So much money counts as one city of a lead. */
const MONEY_A_CITY = 150;
/** Beyond a lead of about so many cities, more makes little difference. */
const SAFE_LEAD = 4;
const WIN_BONUS = 0.25;

/** A plan, and by how much it did better than the usual one in each world. */
interface Trial {
  readonly plan: Plan;
  readonly gains: number[];
}

/** Mostly the lead over the best rival, which is far less noisy than winning alone. */
function outcomeFor({ players }: GridState, seat: Seat): number {
  const standings = players.map(
    (player) =>
      Math.min(player.cities.length, fuelledCapacity(player)) +
      player.money / (player.money + MONEY_A_CITY),
  );
  const lead = standings[seat]! - Math.max(...standings.toSpliced(seat, 1));
  return tanh(lead / SAFE_LEAD) + WIN_BONUS * Math.sign(lead);
}

/** The mean gain, moved by so many standard errors. */
function gainOf({ gains }: Trial, errors: number): number {
  const mean = gains.reduce((sum, gain) => sum + gain, 0) / gains.length;
  const squares = gains.reduce((sum, gain) => sum + (gain - mean) * (gain - mean), 0);
  return mean + (errors * Math.sqrt(squares)) / gains.length;
}

/** Nobody knows how keenly a rival will bid. */
function guessedRival(random: Random): Temperament {
  return {
    ...REGULAR,
    keenness: 2 * nextFraction(random) * REGULAR.keenness,
    fussiness: (0.5 + nextFraction(random)) * REGULAR.fussiness,
  };
}

/** Plays the game out after each plan, in the same shuffles of the deck, and drops those that lag. */
export function expertPlan({ view, seen }: Situation<GridTypes>, random: Random): Plan {
  const seat = view.viewer!;
  const known = sample(view, seen, random);
  const usual = planByThumb(known, seat, REGULAR);
  let trials = alternativesTo(usual, known).map((plan): Trial => ({ plan, gains: [] }));
  let turns = 0;
  for (let tried = 1; tried <= MOST_WORLDS && trials.length > 0 && turns < TURNS; tried++) {
    const world = sample(view, seen, random);
    const minds = world.players.map((_, each) => (each === seat ? REGULAR : guessedRival(random)));
    const outcomeOf = (plan: Plan) => {
      const end = playOn(world, plan, minds);
      turns += (end.round - world.round + 1) * minds.length;
      return outcomeFor(end, seat);
    };
    const toBeat = outcomeOf(usual);
    for (const { plan, gains } of trials) gains.push(outcomeOf(plan) - toBeat);
    if (tried < FEWEST_WORLDS) continue;
    const bar = Math.max(0, ...trials.map((trial) => gainOf(trial, -DOUBT)));
    trials = trials.filter((trial) => gainOf(trial, 1) >= bar && trial.gains.some(Boolean));
  }
  const [best] = trials.toSorted((a, b) => gainOf(b, -DOUBT) - gainOf(a, -DOUBT));
  return best && gainOf(best, -DOUBT) > 0 ? best.plan : usual;
}

/** A long run of cities is only thought about once so few are left. */
const CITIES_IN_DOUBT = 2;

export const expertBot: Bot<GridTypes> = (situation, random) => {
  const { view, seen } = situation;
  const usual = planByThumb(sample(view, seen, random), view.viewer!, REGULAR);
  const isClear = (usual.cities?.length ?? 0) > CITIES_IN_DOUBT;
  return (isClear ? usual : expertPlan(situation, random)).move;
};
