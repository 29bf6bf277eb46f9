import { blocksForAudit } from '../../../rules/carbon/block-cost';
import type { Effect } from '../../../rules/carbon/cards';
import { targetRefusal } from '../../../rules/carbon/event-targets';
import type { Target } from '../../../rules/carbon/move';
import { roomInHand } from '../../../rules/carbon/terms';
import { rivalsOf } from '../../../rules/carbon/turn-order';
import type { CarbonView } from '../../../rules/carbon/view';
import { isFirstCopy, sizeOf } from './card-set';
import { withPlant } from './grid';
import type { Prospect, Setting } from './prospect';

/** One way to play an event, and what it would change. */
type Use = readonly [target: Target | null, change: Partial<Prospect>];

/** The lawful rival with the most of something, if there is one. */
function chooseRival(view: CarbonView, effect: Effect, measure: (rival: number) => number) {
  return rivalsOf(view.turn.seat, view.players.length)
    .sort((a, b) => measure(b) - measure(a))
    .map((rival) => ({ kind: 'rival', rival }) as const)
    .find((target) => !targetRefusal(view, effect, target));
}

/** The event that draws them has left the hand. */
function afterDrawing(view: CarbonView, from: Prospect, wanted: number): Partial<Prospect> {
  const room = roomInHand(view.terms, sizeOf(from.hand) + from.unseen - 1);
  const draws = Math.min(wanted, room, view.deckSize + view.discards.length);
  return { unseen: from.unseen + draws, drawn: from.drawn || draws > 0 };
}

export function usesOf(
  { view, pool, outlook, appraisal }: Setting,
  from: Prospect,
  effect: Effect,
): Use[] {
  const { players } = view;
  switch (effect.kind) {
    case 'saving-rewards': {
      // Any city will do for now: the plan, once made, tells which one it will win.
      const [city] = view.cityRow;
      const change = { energy: from.energy + effect.discount, rewards: effect.takes };
      return city ? [[{ kind: 'city', city: city.id }, change]] : [];
    }
    case 'summit':
      return [[null, afterDrawing(view, from, effect.draws)]];
    case 'carbon-capture':
      return [[null, { capture: from.capture + effect.blocks }]];
    case 'insurance':
      return [[null, { insurance: (from.insurance ?? 0) + effect.draws }]];
    case 'combined-cycle':
      return [[null, { gasBonus: from.gasBonus + effect.energy }]];
    case 'windfall-tax': {
      const leader = chooseRival(view, effect, (rival) => players[rival]!.cityCount);
      if (!leader) return [];
      const { handSize, owedDiscards } = players[leader.rival]!;
      const discards = Math.min(effect.discards, handSize - owedDiscards);
      const setback = { rival: leader.rival, blocks: 0, discards };
      const spite = from.spite + outlook.weights.taxedCard * discards;
      return [[leader, { ...afterDrawing(view, from, effect.draws), setback, spite }]];
    }
    case 'emissions-audit': {
      const blocksFor = (rival: number) => blocksForAudit(effect, players[rival]!.plants);
      const polluter = chooseRival(view, effect, blocksFor);
      if (!polluter) return [];
      const blocks = blocksFor(polluter.rival);
      const setback = { rival: polluter.rival, blocks, discards: 0 };
      return [[polluter, { setback, spite: from.spite + outlook.weights.auditBlock * blocks }]];
    }
    case 'power-purchase': {
      const energy = (rival: number) => Math.min(effect.mostEnergy, players[rival]!.plants.length);
      const seller = chooseRival(view, effect, energy);
      const spite = from.spite - (appraisal.unseenWorth * effect.draws) / (players.length - 1);
      const drawn = from.drawn || effect.draws > 0;
      return seller ? [[seller, { energy: from.energy + energy(seller.rival), spite, drawn }]] : [];
    }
    case 'fast-track': {
      const uses: Use[] = [];
      for (const slot of pool.slots) {
        const { card, bit } = slot;
        if (card.type !== 'plant' || !isFirstCopy(slot, from.supply)) continue;
        const change = { supply: from.supply - bit, grid: withPlant(from.grid, card.source) };
        uses.push([{ kind: 'plant', card: card.id }, change]);
      }
      return uses;
    }
  }
}
