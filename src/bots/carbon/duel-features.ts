// A duel at the end of a turn, as the numbers from which the expert judges who will win it.

import { totalStars, type ActionCard, type CityCard } from '../../rules/carbon/cards';
import type { CarbonView } from '../../rules/carbon/view';
import { plantsOn, type Grid } from './grid';
import { usualWeather } from './income';
import { burstsOf, meansOf } from './next-turn';
import type { Outlook } from './outlook';
import { chanceToStand } from './risk';

export interface Duellist {
  readonly grid: Grid;
  readonly hand: readonly ActionCard[];
  /** Cards beyond those, of which nothing is known. */
  readonly unseen: number;
}

/** What both face, before the supply and the row are refilled. */
export interface Field {
  readonly row: readonly CityCard[];
  readonly cityDeck: readonly CityCard[];
  readonly height: number;
  /** The blocks that the player who comes next must stack first. */
  readonly audit: number;
  readonly rivalMissesTurn: boolean;
  /** Of the player whose turn ends, in stars and in cities. */
  readonly lead: number;
  readonly cityLead: number;
  /** So many cities will be dealt, if there are that many. */
  readonly gaps: number;
}

/** Where each group begins in the whole list. The supply's cards follow the rival's holdings. */
export const FIRST_FEATURE = { own: 0, rival: 23, field: 58, ownReach: 77, rivalReach: 79 };

/** The scale that brings a sum of points near to 1. */
const POINTS = 15;
const ENERGY = 10;

function kindOf(card: ActionCard): string {
  if (card.type === 'resource') return `${card.fuel} fuel`;
  if (card.type === 'event') return card.effect.kind;
  return ['solar', 'wind', 'hydro'].includes(card.source) ? 'green' : card.source;
}

// prettier-ignore
const KINDS = [
  'coal', 'gas', 'nuclear', 'green', 'gas fuel', 'nuclear fuel',
  'saving-rewards', 'summit', 'carbon-capture', 'emissions-audit', 'power-purchase', 'fast-track',
];

export function cardFeatures(cards: readonly ActionCard[]): number[] {
  const counts = KINDS.map(() => 0);
  for (const card of cards) counts[KINDS.indexOf(kindOf(card))]! += 0.5;
  return counts;
}

/** A player's own holdings, and a function for what they could do with them on a field. */
export function duellistFeatures(
  view: CarbonView,
  { income, star, towerRisk }: Outlook,
  { grid, hand, unseen }: Duellist,
  supply: readonly ActionCard[],
  sellerPlants: number,
) {
  const means = meansOf(grid, hand, supply, sellerPlants);
  const cards = hand.length + unseen;
  const bursts = burstsOf(view.terms, { ...means, cards }, usualWeather(view));
  const mostWithin = (most: number) =>
    bursts.reduce(
      (best, { energy, blocks }) => (blocks <= most ? Math.max(best, energy) : best),
      0,
    );
  const sources = ['coal', 'gas', 'nuclear', 'hydro'] as const;
  const holdings = [
    ...sources.map((source) => plantsOn(grid, source) / 2),
    (plantsOn(grid, 'solar') + plantsOn(grid, 'wind')) / 2,
    income(grid) / 3,
    cards / 5,
    ...[0, 3, 6, Infinity].map((blocks) => mostWithin(blocks) / ENERGY),
    ...cardFeatures(hand),
  ];

  function reach({ row, cityDeck, height }: Field, owed: number): number[] {
    const worthOf = ({ demand, stars }: CityCard) => {
      let fewest = Infinity;
      for (const { energy, blocks } of bursts)
        if (energy >= demand && blocks < fewest) fewest = blocks;
      if (fewest === Infinity) return 0;
      return (chanceToStand(towerRisk, height, owed + fewest) * star * stars) / POINTS;
    };
    const later = cityDeck.reduce((sum, city) => sum + worthOf(city), 0);
    return [2 * Math.max(0, ...row.map(worthOf)), (3 * later) / Math.max(1, cityDeck.length)];
  }
  return { holdings, reach };
}

export function fieldFeatures(
  view: CarbonView,
  { star, towerRisk }: Outlook,
  field: Field,
): number[] {
  const { row, cityDeck, height, audit, lead, gaps } = field;
  const points = (stars: number) => (star * stars) / POINTS;
  const best = (cities: readonly CityCard[]) =>
    points(Math.max(0, ...cities.map(({ stars }) => stars)));
  const open = totalStars(row) + totalStars(cityDeck);
  const left = cityDeck.length - gaps;
  return [
    points(lead),
    (2 * lead) / (open + 1 / star),
    Math.sign(lead),
    Math.sign(field.cityLead),
    points(totalStars(row)),
    best(row),
    points(totalStars(cityDeck)) / 2,
    best(cityDeck),
    gaps,
    left / 5,
    Number(left === 0),
    Number(left < 0),
    Number(left < 0) * Math.sign(lead),
    audit / 3,
    ...[0, 3, 6].map((blocks) => 2 * (1 - chanceToStand(towerRisk, height, audit + blocks))),
    Number(field.rivalMissesTurn),
    Number(view.terms.culpritMissesTurn),
  ];
}
