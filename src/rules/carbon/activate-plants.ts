import type { FuelledSource } from './cards';
import { changeTurn, discardFromHand, placeCube } from './draft';
import type { Draft } from './edition';
import type { MoveOf } from './move';
import { owedAfter, priceOf } from './payment';
import { requireBlocks } from './stack-blocks';
import type { Phase } from './turn';

function emitCarbon(draft: Draft, source: FuelledSource, plants: number): void {
  const { seat, capture } = draft.state.turn;
  const blocks = draft.edition.terms.plants[source].blocks * plants;
  const captured = Math.min(capture, blocks);
  if (captured > 0) {
    changeTurn(draft, { capture: capture - captured });
    draft.events.push({ type: 'carbon-captured', seat, blocks: captured });
  }
  requireBlocks(draft, blocks - captured, { for: 'activate', source, plants });
}

/** Waits for the next card or, once nothing is owed, goes on to the blocks. */
function collect(draft: Draft, phase: Extract<Phase, { step: 'paying' }>): void {
  if (phase.owed.fuel + phase.owed.any > 0) draft.state.phase = phase;
  else emitCarbon(draft, phase.source, phase.plants);
}

export function activatePlants(draft: Draft, move: MoveOf<'activate'>): void {
  const { seat, source, plants } = move;
  placeCube(draft, source);
  draft.events.push({ type: 'activation-started', seat, source, plants });
  collect(draft, { step: 'paying', source, plants, owed: priceOf(draft.edition.terms, move) });
}

export function payCard(draft: Draft, move: MoveOf<'pay'>): void {
  const { phase } = draft.state;
  const card = discardFromHand(draft, move.seat, move.card);
  const owed = phase.step === 'paying' && owedAfter(phase.owed, phase.source, card);
  if (!owed) throw new RangeError(`The card ${card.id} pays for nothing that is owed.`);
  draft.events.push({ type: 'card-paid', seat: move.seat, card });
  collect(draft, { ...phase, owed });
}
