import { createRandom } from '../../../rules/core/random';
import type { PlayEvent } from '../../../rules/power-play/log';
import type { PlayMove } from '../../../rules/power-play/move';
import { playRules } from '../../../rules/power-play/rules';
import type { PlayView } from '../../../rules/power-play/view';

export interface Rehearsal {
  readonly view: PlayView;
  readonly events: readonly PlayEvent[];
}

/**
 * What a legal move comes to if nobody responds, as far as its next choice. The rules themselves
 * play it, in a world with no hidden card: the rivals hold nothing, and every deck is empty.
 */
export function rehearse(view: PlayView, move: PlayMove): Rehearsal {
  const world = playRules.sample(view, [], createRandom(0));
  const secrets = world.secrets.map((_, seat) => ({
    hand: seat === view.viewer ? view.hand : [],
    deck: [],
    orders: {},
  }));
  const { state, events } = playRules.apply({ ...world, secrets }, move);
  return { view: playRules.view(state, view.viewer), events };
}
