import { createRandom } from '../core/random';
import type { CityCard, PlantCard } from './cards';
import { activePlayer, draftOf } from './draft';
import type { Draft, Edition } from './edition';
import { energySoFar } from './energy';
import { makeMove } from './make-move';
import type { CarbonMove } from './move';
import { cardsToPay, sparestFirst } from './payment-choice';
import { reshuffleIfEmpty } from './piles';
import { refusalOf } from './refuse-move';
import { sample } from './sample';
import { viewOf } from './secrets';
import { blockStood } from './stack-blocks';
import type { Turn } from './turn';
import type { CarbonView } from './view';

/** Where some actions would leave the turn, if the tower stood. None of it rests on a hidden card. */
export interface Preview {
  /** The blocks that they cost. */
  readonly blocks: number;
  readonly towerHeight: number;
  readonly turn: Turn;
  readonly cityRow: readonly CityCard[];
  readonly plants: readonly PlantCard[];
  /** By seat. */
  readonly auditBlocks: readonly number[];
  readonly owedDiscards: readonly number[];
  /** The turn's energy. It is a range if a draw or a shuffle changes the weather on the way. */
  readonly energy: { readonly least: number; readonly most: number };
}

function viewNow({ edition, state }: Draft): CarbonView {
  return viewOf(edition, state, state.turn.seat);
}

function payAsSuggested(draft: Draft): void {
  const { phase, turn } = draft.state;
  if (phase.step !== 'paying') return;
  for (const { id } of cardsToPay(sparestFirst(viewNow(draft)), phase.source, phase.owed)) {
    makeMove(draft, { type: 'pay', seat: turn.seat, card: id });
  }
}

/** Lets every block that is due stand, and counts them. */
function stackBlocks(draft: Draft): number {
  const { state } = draft;
  let blocks = 0;
  for (; state.phase.step === 'stacking'; blocks++) {
    blockStood(draft, state.phase, [...state.tower, null]);
  }
  return blocks;
}

function energyRange(draft: Draft): Preview['energy'] {
  const view = viewNow(draft);
  const backs = view.cardList.actions.map(({ weather }) => weather);
  const weathers = draft.revealed ? [0, ...backs] : [view.weather];
  const energyAt = (weather: number) => energySoFar({ ...view, weather }).total;
  return { least: energyAt(Math.min(...weathers)), most: energyAt(Math.max(...weathers)) };
}

/**
 * Plays the active seat's actions through the rules, with made-up cards in place of those that the
 * view hides, and stops short of the turn's end. A move that the rules refuse is left out, and an
 * activation that comes without its payment gets the suggested one.
 */
export function preview(edition: Edition, view: CarbonView, moves: readonly CarbonMove[]): Preview {
  const draft = draftOf(edition, sample(view, [], createRandom(0)));
  let blocks = 0;
  for (const [index, move] of moves.entries()) {
    if (refusalOf(viewNow(draft), move)) continue;
    makeMove(draft, move);
    if (moves[index + 1]?.type !== 'pay') payAsSuggested(draft);
    blocks += stackBlocks(draft);
    if (draft.state.phase.step === 'action') reshuffleIfEmpty(draft);
  }
  const { tower, turn, cityRow, players } = draft.state;
  return {
    blocks,
    towerHeight: tower.length,
    turn,
    cityRow,
    plants: activePlayer(draft).plants,
    auditBlocks: players.map(({ auditBlocks }) => auditBlocks),
    owedDiscards: players.map(({ owedDiscards }) => owedDiscards),
    energy: energyRange(draft),
  };
}
