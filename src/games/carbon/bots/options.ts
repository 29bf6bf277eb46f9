import { takeBlocks } from '../../../rules/carbon/block-cost';
import { FUELLED_SOURCES } from '../../../rules/carbon/cards';
import type { Activation } from '../../../rules/carbon/move';
import { priceOf, waysToPay } from '../../../rules/carbon/payment';
import { idlePlants, roomInHand } from '../../../rules/carbon/terms';
import { comfortableHand } from './appraisal';
import { isFirstCopy, lessCheapest, POOL_SIZE, sizeOf, type Slot } from './card-set';
import { aimsOf, imagineEvent } from './event-options';
import { plantsOn, withPlant } from './grid';
import { energyOfRun, successor, type Option, type Prospect, type Setting } from './prospect';

// Most orders of the same actions come to the same, so a plan only goes up through these ranks:
// take, play, activate, and take again if emptying a full hand first would save a block.
const TAKE = 0;
const PLAY = POOL_SIZE;
const ACTIVATE = 2 * POOL_SIZE;
const LATE_TAKE = 3 * POOL_SIZE;

function take({ view }: Setting, from: Prospect, { card, bit }: Slot, rank: number): Option {
  const free = from.rewards > 0;
  const blocks = free ? 0 : takeBlocks(view.terms, sizeOf(from.hand) + from.unseen);
  const next = successor(from, free ? 0 : 1);
  next.hand += bit;
  next.supply -= bit;
  next.rewards = Math.max(0, from.rewards - 1);
  next.stacked += blocks;
  return { move: { type: 'take', seat: view.turn.seat, card: card.id }, blocks, rank, next };
}

function addPlays(options: Option[], setting: Setting, from: Prospect, slot: Slot): void {
  const { card, bit } = slot;
  const { terms, turn } = setting.view;
  const { seat } = turn;
  const rank = PLAY + slot.index;
  if (card.type === 'plant') {
    const blocks = terms.buildBlocks;
    const next = successor(from, 1);
    next.hand -= bit;
    next.grid = withPlant(from.grid, card.source);
    next.stacked += blocks;
    options.push({ move: { type: 'build', seat, card: card.id }, blocks, rank, next });
  } else if (card.type === 'event') {
    for (const aim of aimsOf(setting, from, card.effects)) {
      const next = successor(from, 1);
      next.hand -= bit;
      imagineEvent(setting, next, card.effects, aim);
      next.spite += setting.outlook.weights.eventPlayed;
      const move = { type: 'play-event', seat, card: card.id, target: aim.target } as const;
      options.push({ move, blocks: 0, rank, next });
    }
  }
}

/** `null` if the hand cannot pay in this way. */
function activate(
  { view, pool, outlook }: Setting,
  from: Prospect,
  way: Activation,
  rank: number,
): Option | null {
  const { source, plants, substitutes } = way;
  const price = priceOf(view.terms, way);
  const fuel = from.hand & pool.fuel[source];
  if (sizeOf(fuel) < price.fuel) return null;
  if (sizeOf(from.hand) + from.unseen < price.fuel + price.any) return null;
  const printed = view.terms.plants[source];
  const blocks = Math.max(0, printed.blocks * plants - from.capture);
  const paidUnseen = Math.min(from.unseen, price.any);
  const next = successor(from, 1);
  next.hand = lessCheapest(
    from.hand - fuel + lessCheapest(fuel, price.fuel),
    price.any - paidUnseen,
  );
  next.unseen -= paidUnseen;
  next.energy += energyOfRun(view.terms, from, way);
  next.capture -= printed.blocks * plants - blocks;
  next.stacked += blocks;
  if (source === 'nuclear') next.spite += outlook.weights.nuclearRun * plants;
  const move = { type: 'activate', seat: view.turn.seat, source, plants, substitutes } as const;
  return { move, blocks, rank, next };
}

function addActivations(options: Option[], setting: Setting, from: Prospect, after: number): void {
  const { terms, turn } = setting.view;
  for (let index = Math.max(0, after + 1 - ACTIVATE); index < FUELLED_SOURCES.length; index++) {
    const source = FUELLED_SOURCES[index]!;
    const idle = idlePlants(terms, plantsOn(from.grid, source), turn.activated[source]);
    for (let plants = 1; plants <= idle; plants++) {
      let cheapest: Option | null = null;
      for (const way of waysToPay(terms, source, plants)) {
        cheapest ??= activate(setting, from, way, ACTIVATE + index);
      }
      if (!cheapest) break;
      options.push(cheapest);
    }
  }
}

function pass({ view }: Setting, from: Prospect, rank: number): Option {
  const next = successor(from, from.actionsLeft);
  return { move: { type: 'pass', seat: view.turn.seat }, blocks: 0, rank, next };
}

function decline({ view }: Setting, from: Prospect, rank: number): Option {
  const next = successor(from, 0);
  next.rewards = 0;
  return { move: { type: 'decline', seat: view.turn.seat }, blocks: 0, rank, next };
}

export function mayTake({ view }: Setting, { supply, hand, unseen }: Prospect): boolean {
  return supply !== 0 && roomInHand(view.terms, sizeOf(hand) + unseen) > 0;
}

/** The actions worth trying after one of rank `after`. */
export function optionsAfter(setting: Setting, from: Prospect, after: number): Option[] {
  const { view, pool } = setting;
  const { passes } = setting.outlook.weights;
  const open = mayTake(setting, from);
  if (from.rewards > 0 && open) {
    const offered = pool.slots.filter((slot) => isFirstCopy(slot, from.supply));
    const rank = Math.min(after, PLAY - 1);
    const takes = offered.map((slot) => take(setting, from, slot, rank));
    return passes === 'freely' ? [...takes, decline(setting, from, rank)] : takes;
  }
  const options: Option[] = [];
  if (from.actionsLeft === 0) return options;
  // It comes first, and so is chosen over any action that gains nothing.
  if (view.terms.mayPass && (passes === 'freely' || (passes === 'when-stuck' && !open))) {
    options.push(pass(setting, from, after));
  }
  const nearlyFull = view.hand.length + 1 >= comfortableHand(view.terms);
  const takes = after >= PLAY - 1 && nearlyFull ? LATE_TAKE : TAKE;
  for (const slot of pool.slots) {
    const rank = takes + slot.index;
    if (open && rank > after && isFirstCopy(slot, from.supply))
      options.push(take(setting, from, slot, rank));
    if (PLAY + slot.index > after && isFirstCopy(slot, from.hand)) {
      addPlays(options, setting, from, slot);
    }
  }
  addActivations(options, setting, from, after);
  return options;
}
