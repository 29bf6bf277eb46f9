import { refillFuel } from './buy-fuel';
import type { Draft } from './draft';
import { clearForStepThree, mostCities, replaceLowest, turnMarketOver } from './plant-market';
import { citiesPowered, playerOrder, winnersOf } from './standings';
import type { Company } from './state';
import { tableSize, type GameStep } from './table-size';

function startStep({ state, events }: Draft, step: GameStep): void {
  state.step = step;
  events.push({ type: 'step-started', step });
}

function isStepThreeDue({ state }: Draft): boolean {
  return state.stepThreeDrawn && state.step < 3;
}

function startPhase({ state, events }: Draft, phase: 'buying' | 'building' | 'firing'): void {
  state.phase = { name: phase };
  state.waiting = phase === 'firing' ? state.order : state.order.toReversed();
  events.push({ type: 'phase-started', phase });
}

export function startRound(draft: Draft): void {
  const { state, events } = draft;
  if (++state.round > 1) state.order = playerOrder(state.players);
  state.phase = { name: 'choosing' };
  state.waiting = state.order;
  state.plantsSold = 0;
  events.push(
    { type: 'round-started', round: state.round },
    { type: 'order-set', order: state.order },
    { type: 'phase-started', phase: 'auction' },
  );
  advance(draft);
}

function endAuction(draft: Draft): void {
  const { state, events } = draft;
  if (state.plantsSold === 0) replaceLowest(draft, 'unsold');
  if (isStepThreeDue(draft)) {
    clearForStepThree(draft);
    startStep(draft, 3);
  }
  if (state.round === 1) {
    state.order = playerOrder(state.players);
    events.push({ type: 'order-set', order: state.order });
  }
  startPhase(draft, 'buying');
}

/** Somebody has built enough cities, so this building phase is the last. */
export function isLastRound({ players }: { readonly players: readonly Company[] }): boolean {
  return mostCities(players) >= tableSize(players.length).endsAt;
}

function endBuilding(draft: Draft): void {
  const { state, events } = draft;
  const { players } = state;
  const { stepTwoAt } = tableSize(players.length);
  if (isLastRound(state)) {
    state.phase = { name: 'over' };
    events.push({
      type: 'game-over',
      winners: winnersOf(players),
      powered: players.map(citiesPowered),
    });
    return;
  }
  if (state.step === 1 && !state.stepThreeDrawn && mostCities(players) >= stepTwoAt) {
    startStep(draft, 2);
    replaceLowest(draft, 'new-step');
  }
  if (isStepThreeDue(draft)) startStep(draft, 3);
  startPhase(draft, 'firing');
}

function endRound(draft: Draft): void {
  refillFuel(draft);
  turnMarketOver(draft);
  if (isStepThreeDue(draft)) startStep(draft, 3);
  startRound(draft);
}

/** Ends the phase if nobody has anything left to do in it. */
export function advance(draft: Draft): void {
  const { phase, waiting, plantMarket } = draft.state;
  if (phase.name === 'choosing' && plantMarket.length === 0) return endAuction(draft);
  if (waiting.length > 0) return;
  if (phase.name === 'choosing') endAuction(draft);
  else if (phase.name === 'buying') startPhase(draft, 'building');
  else if (phase.name === 'building') endBuilding(draft);
  else if (phase.name === 'firing') endRound(draft);
}
