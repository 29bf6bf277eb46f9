// A choice is the tower games’ draft: a move in the making, or a closer look at something.

import {
  countPlants,
  FUELLED_SOURCES,
  totalStars,
  type ActionCard,
  type CityCard,
  type CityId,
  type EnergySource,
  type FuelledSource,
} from '../../../../rules/carbon/cards';
import { bestCities, bestCitiesFor } from '../../../../rules/carbon/city-choice';
import type { Target } from '../../../../rules/carbon/move';
import {
  paymentMoves,
  suggestedPayment,
  type Payment,
} from '../../../../rules/carbon/payment-choice';
import type { CarbonRules } from '../../../../rules/carbon/rules';
import type { CarbonView } from '../../../../rules/carbon/view';
import type { Seat } from '../../../../rules/core/contract';
import { rankedTargets } from './targets';

/** Anything on the table that can be tapped. */
export type Thing =
  | { readonly kind: 'supply'; readonly card: ActionCard }
  | { readonly kind: 'hand'; readonly card: ActionCard }
  | { readonly kind: 'plants'; readonly source: EnergySource }
  | { readonly kind: 'city'; readonly city: CityCard }
  | { readonly kind: 'seat'; readonly seat: Seat }
  | { readonly kind: 'deck' }
  | { readonly kind: 'discards' };

export type Choice =
  | Exclude<Thing, { kind: 'hand' }>
  | { readonly kind: 'hand'; readonly card: ActionCard; readonly target: Target | null }
  | { readonly kind: 'activation'; readonly payment: Payment }
  | { readonly kind: 'claim'; readonly cities: readonly CityId[] }
  /** To do without the rest of the turn's actions, or without a free card. */
  | { readonly kind: 'pass' };

export type ChoiceOf<Kind extends Choice['kind']> = Extract<Choice, { kind: Kind }>;

function atOwn(view: CarbonView, step: CarbonView['phase']['step']): boolean {
  return view.phase.step === step && view.turn.seat === view.viewer;
}

/** What is selected before anything has been tapped. */
export function openingChoice(view: CarbonView): Choice | null {
  if (!atOwn(view, 'cities')) return null;
  return { kind: 'claim', cities: bestCities(view).map(({ id }) => id) };
}

/** These plants with the suggested payment, or with no cards if the hand cannot pay. */
export function activationOf(view: CarbonView, source: FuelledSource, plants: number): Choice {
  const payment = suggestedPayment(view, source, plants) ?? { source, plants, cards: [] };
  return { kind: 'activation', payment };
}

/** The fewest plants that win as many stars as can be won, or else the most that can be paid for. */
function suggestedActivation(rules: CarbonRules, view: CarbonView, source: FuelledSource): Choice {
  const built = view.viewer === null ? 0 : countPlants(view.players[view.viewer]!.plants, source);
  const payments = Array.from({ length: built }, (_, index) =>
    suggestedPayment(view, source, index + 1),
  ).filter((payment) => payment !== null);
  if (payments.length < 2) return activationOf(view, source, 1);
  const stars = payments.map((payment) => {
    const preview = rules.preview(view, paymentMoves(view, payment));
    return totalStars(bestCitiesFor(preview, preview.energy.least));
  });
  const most = Math.max(...stars);
  const gains = most > totalStars(bestCities(view));
  return { kind: 'activation', payment: payments.at(gains ? stars.indexOf(most) : -1)! };
}

export function asFuelled(source: EnergySource): FuelledSource | undefined {
  return FUELLED_SOURCES.find((fuelled) => fuelled === source);
}

/** The choice that begins with this thing. */
export function choiceOf(rules: CarbonRules, view: CarbonView, thing: Thing): Choice {
  if (thing.kind === 'hand') {
    const aimed = atOwn(view, 'action') ? rankedTargets(view, thing.card) : [];
    return { ...thing, target: aimed[0] ?? null };
  }
  const fuelled = thing.kind === 'plants' && asFuelled(thing.source);
  return fuelled ? suggestedActivation(rules, view, fuelled) : thing;
}

/** What a thing, a choice or a target is about. */
export function keyOf(thing: Thing | Choice | Target): string {
  switch (thing.kind) {
    case 'supply':
    case 'hand':
      return thing.card.id;
    case 'plant':
      return thing.card;
    case 'plants':
      return thing.source;
    case 'activation':
      return thing.payment.source;
    case 'city':
      return typeof thing.city === 'string' ? thing.city : thing.city.id;
    case 'seat':
      return `seat-${thing.seat}`;
    case 'rival':
      return `seat-${thing.rival}`;
    case 'deck':
    case 'discards':
    case 'claim':
    case 'pass':
      return thing.kind;
  }
}

function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

function targetAt(view: CarbonView, choice: Choice | null, thing: Thing): Target | undefined {
  if (choice?.kind !== 'hand' || !choice.target) return undefined;
  return rankedTargets(view, choice.card).find((target) => keyOf(target) === keyOf(thing));
}

/** The choice with this thing added to it or taken out, or `null` if it has no part there. */
function amended(view: CarbonView, choice: Choice | null, thing: Thing): Choice | null {
  if (choice?.kind === 'activation' && thing.kind === 'hand' && atOwn(view, 'action')) {
    const cards = toggled(choice.payment.cards, thing.card.id);
    return { ...choice, payment: { ...choice.payment, cards } };
  }
  if (thing.kind === 'city' && atOwn(view, 'cities')) {
    const claimed = choice?.kind === 'claim' ? choice.cities : [];
    return { kind: 'claim', cities: toggled(claimed, thing.city.id) };
  }
  const target = targetAt(view, choice, thing);
  return choice?.kind === 'hand' && target ? { ...choice, target } : null;
}

export function joins(view: CarbonView, choice: Choice | null, thing: Thing): boolean {
  return amended(view, choice, thing) !== null;
}

/** A tap amends the choice if it can. Otherwise it picks the thing up, or puts it down again. */
export function afterTap(
  rules: CarbonRules,
  view: CarbonView,
  choice: Choice | null,
  thing: Thing,
): Choice | null {
  const held = choice !== null && keyOf(choice) === keyOf(thing);
  return amended(view, choice, thing) ?? (held ? null : choiceOf(rules, view, thing));
}

/** How a thing takes part in the choice, if it does. */
type Part = 'chosen' | 'payment' | 'candidate';

export function partIn(view: CarbonView, choice: Choice | null, thing: Thing): Part | null {
  if (!choice) return null;
  const key = keyOf(thing);
  if (keyOf(choice) === key) return 'chosen';
  if (choice.kind === 'activation') return choice.payment.cards.includes(key) ? 'payment' : null;
  if (choice.kind === 'claim') return choice.cities.includes(key) ? 'chosen' : null;
  if (choice.kind === 'hand' && choice.target && keyOf(choice.target) === key) return 'chosen';
  return targetAt(view, choice, thing) ? 'candidate' : null;
}

/** The choice once its target has moved on by `by` places, round and round. */
export function nextTarget(view: CarbonView, choice: ChoiceOf<'hand'>, by: 1 | -1): Choice {
  const targets = rankedTargets(view, choice.card);
  const at = targets.findIndex((target) => choice.target && keyOf(target) === keyOf(choice.target));
  return { ...choice, target: targets.at((at + by) % targets.length) ?? null };
}
