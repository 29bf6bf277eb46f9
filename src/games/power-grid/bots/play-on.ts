import type { Seat } from '../../../rules/core/contract';
import { draftOf, type Draft } from '../../../rules/power-grid/draft';
import type { GridMove } from '../../../rules/power-grid/move';
import { advance } from '../../../rules/power-grid/round';
import { makeMove } from '../../../rules/power-grid/rules';
import type { GridState } from '../../../rules/power-grid/state';
import { decidersOf } from '../../../rules/power-grid/view';
import type { Plan } from './plan';
import { planByThumb } from './regular';
import type { Temperament } from './temperament';

/** On a map of very dear links the end is too far off to play to, and the standings must do. */
const MOST_ROUNDS_AHEAD = 14;

function make(draft: Draft, move: GridMove): void {
  makeMove(draft, move);
  advance(draft);
}

function carryOut(draft: Draft, { move, limit, cities }: Plan): void {
  const { seat } = move;
  make(draft, move);
  if (move.type === 'choose' && draft.state.phase.name === 'bidding') {
    make(draft, { type: 'bid-up-to', seat, amount: limit ?? move.plant });
  }
  if (!cities) return;
  for (const city of cities.slice(1)) make(draft, { type: 'build', seat, city });
  make(draft, { type: 'stop-building', seat });
}

/** Where the game ends if this plan is carried out, and each seat then follows its temperament. */
export function playOn(world: GridState, plan: Plan, minds: readonly Temperament[]): GridState {
  const draft = draftOf(world);
  const { state } = draft;
  carryOut(draft, plan);
  while (state.phase.name !== 'over') {
    if (state.phase.name === 'firing' && state.round >= world.round + MOST_ROUNDS_AHEAD) break;
    const seat: Seat = decidersOf(state)[0]!;
    carryOut(draft, planByThumb(state, seat, minds[seat]!));
  }
  return state;
}
