import { nextFraction, nextIndex, pick } from '../../rules/core/random';
import { sample } from '../../rules/power-grid/sample';
import type { GridTypes } from '../../rules/power-grid/types';
import type { Bot } from '../bot';
import { expansionOf, openingsFor } from './expansion';
import { planByThumb } from './regular';
import { REGULAR, type Temperament } from './temperament';

/** A beginner's habits: a new plant too often, little thought for the end, and no money put by. */
const NOVICE: Temperament = {
  ...REGULAR,
  fussiness: 0,
  keeperWorth: 2,
  finalWorth: 12,
  interest: 0.4,
  reserve: 10,
  overbuild: 1,
};

/** Its first city is any of so many good ones. */
const HOMES_SEEN = 8;
/** The most by which its liking for a plant is off, in Elektros. */
const WHIM = 8;

/** Follows the same rules of thumb as the regular, with a beginner's judgement. */
export const noviceBot: Bot<GridTypes> = ({ view, seen }, random) => {
  const state = sample(view, seen, random);
  const seat = view.viewer!;
  const whim = view.phase.name === 'bidding' ? nextIndex(random, WHIM) : 0;
  const mind = {
    ...NOVICE,
    fussiness: NOVICE.fussiness + whim,
    keenness: nextFraction(random) / 2,
  };
  const { move } = planByThumb(state, seat, mind);
  if (move.type !== 'build' || state.players[seat]!.cities.length > 0) return move;
  const homes = openingsFor(state, seat)
    .slice(0, HOMES_SEEN)
    .filter((city) => expansionOf(state, seat, city).length > 0);
  return { ...move, city: pick(random, homes) };
};
