// What a bot expects of an event, effect by effect.

import { blocksForAudit } from '../../../rules/carbon/block-cost';
import { targetKindOf, type Effect } from '../../../rules/carbon/effects';
import { targetRefusal } from '../../../rules/carbon/event-targets';
import type { Target } from '../../../rules/carbon/move';
import { roomInHand } from '../../../rules/carbon/terms';
import { rivalsOf } from '../../../rules/carbon/turn-order';
import type { CarbonView, PlayerView } from '../../../rules/carbon/view';
import { isFirstCopy, sizeOf, type Slot } from './card-set';
import { withPlant } from './grid';
import type { Changing, Prospect, Setting } from './prospect';

/** A target, and its slot if it is a card of the supply. */
interface Aim {
  readonly target: Target | null;
  readonly slot?: Slot;
}

/** How much a rival suits the first of these effects that is aimed at one. */
function appeal(effects: readonly Effect[], { cityCount, plants }: PlayerView): number {
  for (const { kind, amount } of effects) {
    if (kind === 'rivalDiscards') return cityCount;
    if (kind === 'rivalStacks') return blocksForAudit(amount, plants);
    if (kind === 'buyEnergy') return Math.min(amount, plants.length);
  }
  // A gift goes to whoever is furthest behind.
  return -cityCount;
}

function bestRival(view: CarbonView, effects: readonly Effect[]): Target | undefined {
  const { players, turn } = view;
  return rivalsOf(turn.seat, players.length)
    .sort((a, b) => appeal(effects, players[b]!) - appeal(effects, players[a]!))
    .map((rival) => ({ kind: 'rival', rival }) as const)
    .find((target) => !targetRefusal(view, effects, target));
}

/** The lawful targets that are worth trying. */
export function aimsOf({ view, pool }: Setting, from: Prospect, effects: readonly Effect[]): Aim[] {
  const kind = targetKindOf(effects);
  switch (kind) {
    case undefined:
      return [{ target: null }];
    case 'city':
      // Any city will do for now: the plan, once made, tells which one it will win.
      return view.cityRow.slice(0, 1).map(({ id }) => ({ target: { kind, city: id } }));
    case 'rival': {
      const target = bestRival(view, effects);
      return target ? [{ target }] : [];
    }
    case 'plant':
      return pool.slots
        .filter((slot) => slot.card.type === 'plant' && isFirstCopy(slot, from.supply))
        .map((slot) => ({ target: { kind, card: slot.card.id }, slot }));
  }
}

/** Changes a prospect, whose hand the event has already left, as its effects would. */
export function imagineEvent(
  { view, outlook: { weights }, appraisal }: Setting,
  next: Changing,
  effects: readonly Effect[],
  { target, slot }: Aim,
): void {
  // Only the effects that are aimed at a rival look at these.
  const rival = target?.kind === 'rival' ? target.rival : view.turn.seat;
  const { plants, handSize, owedDiscards } = view.players[rival]!;
  const setback = { rival, blocks: 0, discards: 0 };
  for (const { kind, amount } of effects) {
    switch (kind) {
      case 'lowerDemand':
      case 'gainEnergy':
        next.energy += amount;
        break;
      case 'rivalDiscards':
        setback.discards = Math.min(amount, handSize - owedDiscards);
        next.setback = setback;
        next.spite += weights.taxedCard * setback.discards;
        break;
      case 'rivalStacks':
        setback.blocks = blocksForAudit(amount, plants);
        next.setback = setback;
        next.spite += weights.auditBlock * setback.blocks;
        break;
      case 'buyEnergy':
        next.energy += Math.min(amount, plants.length);
        break;
      case 'freeBuild':
        if (slot?.card.type !== 'plant') break;
        next.supply -= slot.bit;
        next.grid = withPlant(next.grid, slot.card.source);
        break;
      case 'saveBlocks':
        next.capture += amount;
        break;
      case 'boostGas':
        next.gasBonus += amount;
        break;
      case 'insure':
        next.insurance = (next.insurance ?? 0) + amount;
        break;
      case 'draw': {
        const room = roomInHand(view.terms, sizeOf(next.hand) + next.unseen);
        const draws = Math.min(amount, room, view.deckSize + view.discards.length);
        next.unseen += draws;
        next.drawn ||= draws > 0;
        break;
      }
      case 'rivalDraws':
        next.spite -= (appraisal.unseenWorth * amount) / (view.players.length - 1);
        next.drawn = true;
        break;
      case 'take':
        next.rewards = amount;
    }
  }
}
