import type { TowerBlocks } from '../core/contract';
import { changeTurn } from './draft';
import type { Draft } from './edition';
import { CARBON_BLOCKS } from './terms';
import type { Phase, Purpose } from './turn';

/** Grants what the blocks were stacked for. */
function succeed(draft: Draft, purpose: Purpose): void {
  const { state, edition } = draft;
  state.phase = { step: 'action' };
  if (purpose.for === 'build') state.lastProgress = state.turn.number;
  if (purpose.for === 'activate') {
    const { source, plants } = purpose;
    const { seat, activated, gasBonus } = state.turn;
    changeTurn(draft, { activated: { ...activated, [source]: activated[source] + plants } });
    const bonus = gasBonus && source === 'gas' ? gasBonus.each * plants : 0;
    if (gasBonus) changeTurn(draft, { gasBonus: { ...gasBonus, made: gasBonus.made + bonus } });
    const energy = edition.terms.plants[source].energy * plants + bonus;
    draft.events.push({ type: 'plants-activated', seat, source, plants, energy });
  }
}

export function requireBlocks(draft: Draft, blocks: number, purpose: Purpose): void {
  if (blocks === 0) return succeed(draft, purpose);
  draft.state.phase = { step: 'stacking', purpose, block: 1, of: blocks };
  draft.events.push({ type: 'blocks-required', seat: draft.state.turn.seat, blocks, purpose });
}

export function blockStood(
  draft: Draft,
  phase: Extract<Phase, { step: 'stacking' }>,
  blocks: TowerBlocks,
): void {
  const { state, events } = draft;
  state.tower = blocks;
  events.push({ type: 'block-stacked', seat: state.turn.seat, height: blocks.length });
  if (blocks.length >= CARBON_BLOCKS) {
    state.tower = blocks.slice(0, CARBON_BLOCKS / 2);
    events.push({ type: 'tower-cut', height: state.tower.length });
  }
  if (phase.block < phase.of) state.phase = { ...phase, block: phase.block + 1 };
  else succeed(draft, phase.purpose);
}
