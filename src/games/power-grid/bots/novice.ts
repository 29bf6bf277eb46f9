import type { Seat } from '../../../rules/core/contract';
import { nextFraction, pick } from '../../../rules/core/random';
import { sample } from '../../../rules/power-grid/sample';
import type { GridState } from '../../../rules/power-grid/state';
import type { GridTypes } from '../../../rules/power-grid/types';
import type { Bot } from '../../bot';
import { expansionOf, openingsFor } from './expansion';
import { planByThumb } from './regular';
import { REGULAR, type Temperament } from './temperament';

/** A beginner's habits: a new plant too often, little thought for the end, and no money put by. */
const NOVICE: Temperament = {
  ...REGULAR,
  fussiness: 0,
  restlessness: 0,
  keeperWorth: 2,
  finalWorth: 10,
  growth: 3,
  interest: 0.2,
  reserve: 10,
  overbuild: 1,
  placeWorth: 0,
};

/** Its first city is any of so many good ones. */
const HOMES_SEEN = 8;
/** Each later one is within this price of the cheapest. */
const SLACK = 5;

function citiesGoodEnough(state: GridState, seat: Seat) {
  const priced = openingsFor(state, seat)
    .slice(0, HOMES_SEEN)
    .flatMap((city) => expansionOf(state, seat, city).slice(0, 1));
  const least = Math.min(...priced.map(({ total }) => total));
  return priced.filter(({ total }) => total <= least + SLACK);
}

/** Follows the regular's rules of thumb with a beginner's judgement, and bids as the mood takes it. */
export const noviceBot: Bot<GridTypes> = ({ view, seen }, random) => {
  const state = sample(view, seen, random);
  const seat = view.viewer!;
  const { move } = planByThumb(state, seat, { ...NOVICE, keenness: nextFraction(random) });
  if (move.type !== 'build') return move;
  return { ...move, city: pick(random, citiesGoodEnough(state, seat)).city };
};
