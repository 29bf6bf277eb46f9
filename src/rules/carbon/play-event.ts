import { blocksForAudit } from './block-cost';
import { erectPlant } from './build-plant';
import { effectiveDemand } from './city-choice';
import { changePlayer, changeTurn, placeCube, removeFromHand, removeFromSupply } from './draft';
import type { Draft } from './edition';
import type { Effect } from './effects';
import type { MoveOf, Target } from './move';
import { drawCards } from './piles';
import { offerReward } from './take-card';

type TargetOf<Kind extends Target['kind']> = Extract<Target, { kind: Kind }>;

function aimedAt<Kind extends Target['kind']>(kind: Kind, target: Target | null): TargetOf<Kind> {
  if (target?.kind !== kind) throw new RangeError(`This event must be aimed at a ${kind}.`);
  return target as TargetOf<Kind>;
}

function lowerDemand(draft: Draft, discount: number, target: TargetOf<'city'>): void {
  const { state } = draft;
  const city = state.cityRow.find(({ id }) => id === target.city)!;
  changeTurn(draft, { discounts: [...state.turn.discounts, { city: city.id, discount }] });
  draft.events.push({ type: 'demand-lowered', city, demand: effectiveDemand(state, city) });
}

function taxRival(draft: Draft, discards: number, { rival }: TargetOf<'rival'>): void {
  const { players, turn } = draft.state;
  const { hand, owedDiscards, owedTax = 0 } = players[rival]!;
  const cards = Math.min(discards, hand.length - owedDiscards);
  changePlayer(draft, rival, { owedDiscards: owedDiscards + cards, owedTax: owedTax + cards });
  draft.events.push({ type: 'rival-taxed', seat: turn.seat, rival, discards: cards });
}

function auditRival(draft: Draft, least: number, { rival }: TargetOf<'rival'>): void {
  const { players, turn } = draft.state;
  const blocks = blocksForAudit(least, players[rival]!.plants);
  changePlayer(draft, rival, { auditBlocks: players[rival]!.auditBlocks + blocks });
  draft.events.push({ type: 'rival-audited', seat: turn.seat, rival, blocks });
}

function buyEnergy(draft: Draft, most: number, { rival }: TargetOf<'rival'>): void {
  const { players, turn } = draft.state;
  const energy = Math.min(most, players[rival]!.plants.length);
  changeTurn(draft, { purchased: turn.purchased + energy });
  draft.events.push({ type: 'energy-purchased', seat: turn.seat, rival, energy });
}

function gainEnergy(draft: Draft, energy: number): void {
  const { seat, purchased } = draft.state.turn;
  changeTurn(draft, { purchased: purchased + energy });
  draft.events.push({ type: 'energy-gained', seat, energy });
}

function boostGas(draft: Draft, energy: number): void {
  const { each = 0, made = 0 } = draft.state.turn.gasBonus ?? {};
  changeTurn(draft, { gasBonus: { each: each + energy, made } });
}

function resolve(draft: Draft, { kind, amount }: Effect, target: Target | null): void {
  const { turn } = draft.state;
  switch (kind) {
    case 'lowerDemand':
      return lowerDemand(draft, amount, aimedAt('city', target));
    case 'rivalDiscards':
      return taxRival(draft, amount, aimedAt('rival', target));
    case 'rivalStacks':
      return auditRival(draft, amount, aimedAt('rival', target));
    case 'buyEnergy':
      return buyEnergy(draft, amount, aimedAt('rival', target));
    case 'freeBuild':
      return erectPlant(draft, removeFromSupply(draft, aimedAt('plant', target).card), 'supply', 0);
    case 'gainEnergy':
      return gainEnergy(draft, amount);
    case 'saveBlocks':
      return changeTurn(draft, { capture: turn.capture + amount });
    case 'boostGas':
      return boostGas(draft, amount);
    case 'insure':
      return changeTurn(draft, { insurance: (turn.insurance ?? 0) + amount });
    case 'draw':
      return drawCards(draft, turn.seat, amount);
    case 'rivalDraws':
      return drawCards(draft, aimedAt('rival', target).rival, amount);
    case 'take':
      return offerReward(draft, amount);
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
  for (const effect of card.effects) resolve(draft, effect, move.target);
  if (!draft.edition.eventsStayInPlay) discardEvents(draft);
}
