import type { Decision, Result, Rules, Seat, TowerMove } from '../core/contract';
import { CARDS } from './cards';
import { setUp } from './set-up';
import { blockStood, blocksThisTurn, draw, mustDraw, seatAfter, towerFell } from './turn';
import type { StandingState, StandingTypes, StandingView } from './types';

function pending(state: StandingState): Decision[] {
  const { seat, card, stacked, ending } = state;
  if (ending) return [];
  if (mustDraw(state)) return [{ by: seat, private: false }];
  const twist = card && CARDS[card].twist;
  const of = blocksThisTurn(state);
  return [{ by: 'tower', seat, block: stacked + 1, of, ...(twist && { twist }) }];
}

const mayDraw = (view: StandingView, seat: Seat) =>
  mustDraw(view) && seat === view.seat && seat === view.viewer;

function stack(state: StandingState, move: TowerMove) {
  if (move.type !== 'stack' || move.seat !== state.seat || pending(state)[0]?.by !== 'tower') {
    throw new RangeError(`No block is due from seat ${move.seat}.`);
  }
  if (move.outcome === 'collapsed') return towerFell(state);
  const height = state.tower.length + 1;
  if (move.blocks.length === height) return blockStood(state, move.blocks);
  throw new RangeError(`The tower should have ${height} blocks, not ${move.blocks.length}.`);
}

/** Against each other, a seat scores 1 for each rival who went out sooner or has fewer lives. */
function rivalsBeaten({ lives, out }: StandingState, seat: Seat): number {
  return out.includes(seat)
    ? out.indexOf(seat)
    : lives.filter((left) => left < lives[seat]!).length;
}

function result(state: StandingState): Result | null {
  const { form, lives, tallest, first, turns, round, collapses, ending } = state;
  if (!ending) return null;
  const seats = [...lives.keys()];
  const course = { first, turns, rounds: round, collapses, ending };
  if (form === 'versus') {
    const most = Math.max(...lives);
    const scores = seats.map((seat) => rivalsBeaten(state, seat));
    return { winners: seats.filter((seat) => lives[seat] === most), scores, ...course };
  }
  // Free stacking has a height to show, and cannot be lost.
  const winners = ending === 'height' || form === 'alone' ? seats : [];
  return { winners, scores: seats.map(() => tallest), ...course, uncontested: true };
}

export const standingRules: Rules<StandingTypes> = {
  revision: 1,
  setup: setUp,
  pending,
  moves: (view) => (mayDraw(view, view.seat) ? [{ type: 'draw', seat: view.seat }] : []),
  isSmallStep: () => false,
  refusal: (view, { seat }) => (mayDraw(view, seat) ? null : { reason: 'not-your-decision' }),
  apply: draw,
  // The generator is the only secret: it decides which card comes next.
  view: ({ word: _word, ...table }, viewer) => ({ ...table, viewer }),
  viewEvent: (event) => event,
  sample: ({ viewer: _viewer, ...table }, _seen, { word }) => ({ ...table, word }),
  result,
  isOut: ({ lives }, seat) => lives[seat] === 0,
  tower: { blocks: ({ tower }) => tower, bystanders: () => [], seatAfter, apply: stack },
};
