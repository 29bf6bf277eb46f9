import { draftOf } from './draft';
import { outlookAt, type Outlook } from './forecast';
import { triggerEffects } from './round-end';
import { resolveStack } from './stack';
import type { Board } from './state';
import { boardOf } from './view';

function areEffectsToCome({ phase }: Board): boolean {
  return phase.step === 'round-end'
    ? phase.next === 'encounter' || phase.next === 'effects'
    : phase.step !== 'over';
}

/** Every hand and deck is taken to be empty: what is drawn or stolen changes no location. */
function afterEffects(board: Board): Board {
  const draft = draftOf({
    ...boardOf(board),
    stack: [],
    question: null,
    secrets: board.players.map(() => ({ hand: [], deck: [], orders: {} })),
    encounters: [],
    randomWord: 0,
  });
  triggerEffects(draft);
  resolveStack(draft);
  return draft.state;
}

/**
 * What each location would come to if the round ended now, and its encounter changed nothing.
 * Quests and end-of-round effects are counted, since they come before the influence check.
 */
export function outlooks(board: Board): Outlook[] {
  const settled = areEffectsToCome(board) ? afterEffects(board) : board;
  return settled.locations.map((location) => outlookAt(settled, location));
}
