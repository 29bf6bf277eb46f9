import { nextFraction, pick } from '../../../rules/core/random';
import type { PlayTypes } from '../../../rules/power-play/types';
import type { Bot } from '../../bot';
import { moveAtAGlance } from './at-a-glance';
import { choicesOf } from './choices';

/** How often it tries something at random, which is its only way to an ability. */
const WHIM = 0.25;

export const noviceBot: Bot<PlayTypes> = ({ view }, random) => {
  const usual = moveAtAGlance(view, view.hand);
  if (usual && nextFraction(random) >= WHIM) return usual;
  const whims = choicesOf(view).filter(({ type }) => type !== 'pass');
  return whims.length > 0 ? pick(random, whims) : usual!;
};
