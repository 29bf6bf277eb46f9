import { createRandom, pick, shuffled, type Random, type Seed } from '../core/random';
import { draftOf, type Draft } from './draft';
import { NO_FUEL } from './fuel';
import { OPENING_MARKET } from './fuel-market';
import type { RegionId } from './map';
import { PLANTS, type PlantNumber } from './plants';
import { fewestCities, regionChoices } from './regions';
import { startRound } from './round';
import { STARTING_MONEY, type GridOptions } from './state';
import { tableSize } from './table-size';

const OPENING_PLANTS = 8;
/** It begins on top of the deck. */
export const FIRST_DRAW: PlantNumber = 13;

const NUMBERS = PLANTS.map(({ number }) => number);
const IN_THE_DECK = NUMBERS.slice(OPENING_PLANTS);

function shuffledDeck(seats: number, random: Random): PlantNumber[] {
  const others = IN_THE_DECK.filter((plant) => plant !== FIRST_DRAW);
  return [FIRST_DRAW, ...shuffled(random, others).slice(tableSize(seats).removed)];
}

function checkDrawnFrom(what: string, given: readonly number[], all: readonly number[]): void {
  const stray = given.find((item, index) => !all.includes(item) || given.indexOf(item) < index);
  if (stray !== undefined) throw new RangeError(`The ${what} cannot hold ${stray} there.`);
}

function chooseRegions({ map, seats, regions }: GridOptions, random: Random): readonly RegionId[] {
  const choices = regionChoices(map, seats).filter(
    (choice) => !regions || choice.join() === regions.toSorted((a, b) => a - b).join(),
  );
  if (choices.length > 0) return pick(random, choices);
  throw new RangeError(
    `${seats} players need ${tableSize(seats).regions} contiguous regions with ${fewestCities(seats)} cities.`,
  );
}

export function setUp(options: GridOptions, seed: Seed): Draft {
  const random = createRandom(seed);
  const land = { map: options.map, regions: chooseRegions(options, random) };
  const seats = Array.from({ length: options.seats }, (_, seat) => seat);
  const order = options.order ?? shuffled(random, seats);
  const deck = options.deck ?? shuffledDeck(options.seats, random);
  checkDrawnFrom('deck', deck, IN_THE_DECK);
  checkDrawnFrom('player order', order, seats);
  if (order.length < seats.length) throw new RangeError('The player order leaves a seat out.');

  const draft = draftOf({
    land,
    openMoney: options.openMoney ?? false,
    first: order[0]!,
    round: 0,
    step: 1,
    stepThreeDrawn: false,
    order,
    phase: { name: 'choosing' },
    waiting: order,
    plantsSold: 0,
    plantMarket: NUMBERS.slice(0, OPENING_PLANTS),
    buried: [],
    retired: [],
    fuelMarket: OPENING_MARKET,
    players: seats.map(() => ({
      money: STARTING_MONEY,
      bidLimit: null,
      plants: [],
      fuel: NO_FUEL,
      cities: [],
    })),
    deck,
    reshuffle: [...new Set([...(options.deckAfterStepThree ?? []), ...shuffled(random, NUMBERS)])],
  });
  startRound(draft);
  return draft;
}
