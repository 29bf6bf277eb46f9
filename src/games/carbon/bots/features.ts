// A game at the end of a turn, as the numbers from which the expert judges each player's chances.

import { totalStars, type ActionCard, type CityCard } from '../../../rules/carbon/cards';
import type { EffectKind } from '../../../rules/carbon/effects';
import type { CarbonView } from '../../../rules/carbon/view';
import type { Seat } from '../../../rules/core/contract';
import { plantsOn, type Grid } from './grid';
import { usualWeather } from './income';
import { burstsOf, meansOf, type Burst } from './next-turn';
import type { Outlook } from './outlook';
import type { Standing } from './risk';

export interface Holdings {
  readonly grid: Grid;
  readonly hand: readonly ActionCard[];
  /** Cards beyond those, of which nothing is known. Negative for discards that are still due. */
  readonly unseen: number;
  /** What is left in the supply, for the player who comes next. The others cannot count on it. */
  readonly offer: readonly ActionCard[];
  /** The most plants that any rival has. */
  readonly sellerPlants: number;
}

export interface Rank {
  readonly stars: number;
  readonly cities: number;
  readonly missesTurn: boolean;
  readonly playsAgain: boolean;
  readonly auditBlocks: number;
}

/** What all face, before the supply and the row are refilled. */
export interface Field {
  /** Whose turn ends. */
  readonly mover: Seat;
  readonly ranks: readonly Rank[];
  readonly row: readonly CityCard[];
  readonly cityDeck: readonly CityCard[];
  /** So many cities will be dealt, if there are that many. */
  readonly gaps: number;
  readonly tower: Standing;
}

/** Where each group begins in a player's whole list. */
export const FIRST_FEATURE = { holdings: 0, field: 39, reach: 67 };
export const FEATURE_COUNT = 75;

/** The scales that bring points and energy near to 1. */
const POINTS = 15;
const ENERGY = 10;

// prettier-ignore
const KINDS = [
  'coal', 'gas', 'nuclear', 'green', 'gas fuel', 'nuclear fuel', 'lowerDemand', 'draw',
  'saveBlocks', 'buyEnergy', 'freeBuild', 'rivalDiscards', 'boostGas', 'insure',
];

/** No built-in event begins with one of these, so each counts as the nearest that was learnt from. */
const NEAREST: Partial<Record<EffectKind, EffectKind>> = {
  rivalStacks: 'rivalDiscards',
  gainEnergy: 'buyEnergy',
  rivalDraws: 'draw',
  take: 'draw',
};

function kindOf(card: ActionCard): string {
  if (card.type === 'resource') return `${card.fuel} fuel`;
  if (card.type === 'plant') return KINDS.includes(card.source) ? card.source : 'green';
  const { kind } = card.effects[0]!;
  return NEAREST[kind] ?? kind;
}

export function cardFeatures(cards: readonly ActionCard[]): number[] {
  const counts = KINDS.map(() => 0);
  for (const card of cards) counts[KINDS.indexOf(kindOf(card))]! += 0.5;
  return counts;
}

/** A player's holdings as features, and what they could do with them in their next turn. */
export function holdingsOf(view: CarbonView, { income }: Outlook, holdings: Holdings) {
  const { grid, hand, unseen, offer, sellerPlants } = holdings;
  const cards = Math.max(0, hand.length + unseen);
  const means = { ...meansOf(grid, hand, offer, sellerPlants), cards };
  const bursts = burstsOf(view.terms, means, usualWeather(view));
  const mostWithin = (most: number) =>
    bursts.reduce(
      (best, { energy, blocks }) => (blocks <= most ? Math.max(best, energy) : best),
      0,
    );
  const sources = ['coal', 'gas', 'nuclear', 'hydro'] as const;
  const features = [
    ...sources.map((source) => plantsOn(grid, source) / 2),
    (plantsOn(grid, 'solar') + plantsOn(grid, 'wind')) / 2,
    income(grid) / 3,
    cards / 5,
    ...[0, 3, 6, Infinity].map((blocks) => mostWithin(blocks) / ENERGY),
    ...cardFeatures(hand),
    ...cardFeatures(offer),
  ];
  return { features, bursts, income: income(grid) };
}

/** About how far, in points, the cities that are left can still swing the game. */
function swingOf({ row, cityDeck, gaps }: Field, star: number): number {
  const left = [...row, ...cityDeck];
  const squares = left.reduce((sum, { stars }) => sum + stars * stars, 0);
  const stillToWin = Math.max(1, cityDeck.length - gaps + 2);
  return 2 + star * Math.sqrt(squares * Math.min(1, stillToWin / Math.max(1, left.length)));
}

const turnsAway = ({ mover, ranks }: Field, seat: Seat) =>
  (seat - mover - 1 + ranks.length) % ranks.length;

export function fieldFeatures(view: CarbonView, { star }: Outlook, field: Field, seat: Seat) {
  const { ranks, row, cityDeck, gaps, tower } = field;
  const [own, rivals] = [ranks[seat]!, ranks.filter((_, each) => each !== seat)];
  const points = (stars: number) => (star * stars) / POINTS;
  const best = (cities: readonly CityCard[]) => Math.max(0, ...cities.map(({ stars }) => stars));
  const lead = own.stars - Math.max(...rivals.map(({ stars }) => stars));
  const overMean = own.stars - rivals.reduce((sum, { stars }) => sum + stars, 0) / rivals.length;
  const cityLead = own.cities - Math.max(...rivals.map(({ cities }) => cities));
  const swing = swingOf(field, star);
  const left = cityDeck.length - gaps;
  const away = turnsAway(field, seat);
  return [
    points(lead),
    (star * lead) / swing,
    (star * overMean) / swing,
    Math.sign(lead),
    Math.sign(cityLead),
    // A fall in an audit costs the turn that it opens.
    own.missesTurn ? 1 : 1 - tower(own.auditBlocks),
    Number(!own.playsAgain),
    Number(!own.playsAgain) * Math.sign(lead),
    Number(away === 0),
    Number(away === 1),
    away / 3,
    points(totalStars(row)),
    points(best(row)),
    points(totalStars(cityDeck)) / 2,
    points(best(cityDeck)),
    swing / POINTS,
    gaps,
    left / 5,
    Number(left === 0),
    Number(left < 0),
    Number(left <= 0) * Math.sign(lead),
    ...[1, 2, 4, 7].map((blocks) => 2 * (1 - tower(blocks))),
    Number(view.terms.culpritMissesTurn),
    Number(ranks.length === 2),
    Number(ranks.length === 4),
  ];
}

function fewestBlocks(bursts: readonly Burst[], demand: number): number {
  let fewest = Infinity;
  for (const { energy, blocks } of bursts) if (energy >= demand && blocks < fewest) fewest = blocks;
  return fewest;
}

/** What a player's holdings are worth on this field: in their next turn, and in the long run. */
export function reachFeatures(
  { star, usualTower }: Outlook,
  { bursts, income }: ReturnType<typeof holdingsOf>,
  field: Field,
  seat: Seat,
): number[] {
  const { ranks, row, cityDeck, gaps, tower } = field;
  const { playsAgain, auditBlocks } = ranks[seat]!;
  let [now, onUsualTower, later, laterOnUsualTower] = [0, 0, 0, 0];
  for (const city of playsAgain ? [...row, ...cityDeck] : []) {
    const blocks = auditBlocks + fewestBlocks(bursts, city.demand);
    if (blocks === Infinity) continue;
    const points = star * city.stars;
    if (row.includes(city)) {
      now = Math.max(now, tower(blocks) * points);
      onUsualTower = Math.max(onUsualTower, usualTower(blocks) * points);
    } else {
      later += (tower(blocks) * points) / cityDeck.length;
      laterOnUsualTower += (usualTower(blocks) * points) / cityDeck.length;
    }
  }
  const future = (income * Math.max(0, cityDeck.length - gaps + 1)) / ranks.length;
  const swing = swingOf(field, star);
  return [
    (2 * now) / POINTS,
    (2 * onUsualTower) / POINTS,
    (3 * later) / POINTS,
    (3 * laterOnUsualTower) / POINTS,
    (2 * now) / swing / (1 + turnsAway(field, seat)),
    (2 * onUsualTower) / swing,
    (2 * gaps * later) / swing,
    (2 * future) / swing,
  ];
}
