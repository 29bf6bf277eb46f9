import { blocksForAudit } from './block-cost';
import { erectPlant } from './build-plant';
import type { Effect } from './cards';
import { effectiveDemand } from './city-choice';
import { changePlayer, changeTurn, placeCube, removeFromHand, removeFromSupply } from './draft';
import type { Draft } from './edition';
import type { MoveOf, Target } from './move';
import { drawCards } from './piles';
import { offerReward } from './take-card';

type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;
type TargetOf<Kind extends Target['kind']> = Extract<Target, { kind: Kind }>;

function aimedAt<Kind extends Target['kind']>(kind: Kind, target: Target | null): TargetOf<Kind> {
  if (target?.kind !== kind) throw new RangeError(`This event must be aimed at a ${kind}.`);
  return target as TargetOf<Kind>;
}

function rewardSaving(
  draft: Draft,
  { discount, takes }: EffectOf<'saving-rewards'>,
  target: TargetOf<'city'>,
): void {
  const { state } = draft;
  const city = state.cityRow.find(({ id }) => id === target.city)!;
  changeTurn(draft, { discounts: [...state.turn.discounts, { city: city.id, discount }] });
  draft.events.push({ type: 'demand-lowered', city, demand: effectiveDemand(state, city) });
  offerReward(draft, takes);
}

function auditEmissions(
  draft: Draft,
  effect: EffectOf<'emissions-audit'>,
  { rival }: TargetOf<'rival'>,
): void {
  const { players, turn } = draft.state;
  const blocks = blocksForAudit(effect, players[rival]!.plants);
  changePlayer(draft, rival, { auditBlocks: players[rival]!.auditBlocks + blocks });
  draft.events.push({ type: 'rival-audited', seat: turn.seat, rival, blocks });
}

function boostGas(draft: Draft, { energy }: EffectOf<'combined-cycle'>): void {
  const { each = 0, made = 0 } = draft.state.turn.gasBonus ?? {};
  changeTurn(draft, { gasBonus: { each: each + energy, made } });
}

function taxWindfall(
  draft: Draft,
  { discards, draws }: EffectOf<'windfall-tax'>,
  { rival }: TargetOf<'rival'>,
): void {
  const { players, turn } = draft.state;
  const { hand, owedDiscards, owedTax = 0 } = players[rival]!;
  const cards = Math.min(discards, hand.length - owedDiscards);
  changePlayer(draft, rival, { owedDiscards: owedDiscards + cards, owedTax: owedTax + cards });
  draft.events.push({ type: 'rival-taxed', seat: turn.seat, rival, discards: cards });
  drawCards(draft, turn.seat, draws);
}

function purchasePower(
  draft: Draft,
  { mostEnergy, draws }: EffectOf<'power-purchase'>,
  { rival }: TargetOf<'rival'>,
): void {
  const { players, turn } = draft.state;
  const energy = Math.min(mostEnergy, players[rival]!.plants.length);
  changeTurn(draft, { purchased: turn.purchased + energy });
  draft.events.push({ type: 'energy-purchased', seat: turn.seat, rival, energy });
  drawCards(draft, rival, draws);
}

function resolve(draft: Draft, effect: Effect, target: Target | null): void {
  const { turn } = draft.state;
  switch (effect.kind) {
    case 'saving-rewards':
      return rewardSaving(draft, effect, aimedAt('city', target));
    case 'summit':
      return drawCards(draft, turn.seat, effect.draws);
    case 'carbon-capture':
      return changeTurn(draft, { capture: turn.capture + effect.blocks });
    case 'insurance':
      return changeTurn(draft, { insurance: (turn.insurance ?? 0) + effect.draws });
    case 'combined-cycle':
      return boostGas(draft, effect);
    case 'windfall-tax':
      return taxWindfall(draft, effect, aimedAt('rival', target));
    case 'emissions-audit':
      return auditEmissions(draft, effect, aimedAt('rival', target));
    case 'power-purchase':
      return purchasePower(draft, effect, aimedAt('rival', target));
    case 'fast-track':
      return erectPlant(draft, removeFromSupply(draft, aimedAt('plant', target).card), 'supply', 0);
  }
}

export function discardEvents(draft: Draft): void {
  const { state } = draft;
  const { seat, events: cards } = state.turn;
  if (cards.length === 0) return;
  state.discards = [...state.discards, ...cards];
  changeTurn(draft, { events: [] });
  draft.events.push({ type: 'events-discarded', seat, cards });
}

export function playEvent(draft: Draft, move: MoveOf<'play-event'>): void {
  const card = removeFromHand(draft, move.seat, move.card);
  if (card.type !== 'event') throw new RangeError(`The card ${card.id} is not an event.`);
  placeCube(draft, 'play');
  changeTurn(draft, { events: [...draft.state.turn.events, card] });
  draft.events.push({ type: 'event-played', seat: move.seat, card });
  resolve(draft, card.effect, move.target);
  if (!draft.edition.eventsStayInPlay) discardEvents(draft);
}
