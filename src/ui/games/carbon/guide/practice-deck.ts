import type { Deck } from '../../../../rules/carbon/cards';
import { events, plants, resources } from '../../../../rules/carbon/print-cards';
import { createRandom, shuffled } from '../../../../rules/core/random';

/** No back is 0, so the first wind plant always has something to show. */
const CARDS = [
  ...plants('coal', [1, 2, 2, 1, 2, 2]),
  ...plants('gas', [1, 2, 2, 1, 2]),
  ...plants('nuclear', [1, 2, 2]),
  ...plants('solar', [1, 2, 2]),
  ...plants('wind', [1, 2, 2]),
  ...plants('hydro', [1, 2]),
  ...resources('gas', [1, 2, 2, 1, 2, 2, 1, 2]),
  ...resources('nuclear', [1, 2, 2, 1, 2, 2]),
  ...events('summit', { draw: 2 }, [1, 2, 2, 1]),
];

const SUPPLY = [
  'coal-plant-1',
  'gas-plant-1',
  'solar-plant-1',
  'nuclear-plant-1',
  'gas-fuel-1',
  'summit-1',
];
const LEARNER = ['wind-plant-1', 'summit-2', 'gas-fuel-2', 'gas-fuel-3', 'nuclear-fuel-1'];
/** Its first turn is short, and wins nothing. */
const RIVAL = ['hydro-plant-1', 'gas-fuel-4', 'gas-fuel-5', 'nuclear-fuel-2', 'nuclear-fuel-3'];
/** For a learner who lets the first one go. */
const NEXT = ['coal-plant-2'];

const DEALT = [...SUPPLY, ...LEARNER, ...RIVAL, ...NEXT];

/** One coal plant wins the first, and also whichever comes next if the rival gets there first. */
const CITIES = [
  { demand: 6, stars: 1 },
  { demand: 8, stars: 2 },
  { demand: 12, stars: 5 },
  { demand: 6, stars: 1 },
  { demand: 6, stars: 1 },
  { demand: 6, stars: 1 },
  { demand: 9, stars: 3 },
  { demand: 10, stars: 4 },
];

/** The guides' own cards, in the order of the deal. The real deck lends only its cities' names. */
export function practiceDeck(real: Deck): Deck {
  return {
    actions: [
      ...DEALT.flatMap((id) => CARDS.filter((card) => card.id === id)),
      ...shuffled(createRandom(1), CARDS).filter(({ id }) => !DEALT.includes(id)),
    ],
    cities: CITIES.map((city, place) => ({
      ...real.cities[place]!,
      ...city,
      fourPlayersOnly: false,
    })),
  };
}
