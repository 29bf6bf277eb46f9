import type { Seat } from '../core/contract';
import { firstSeat } from '../core/first-seat';
import { createRandom, shuffled, type Seed } from '../core/random';
import { cardsInPlay } from './cards';
import { draftOf } from './draft';
import type { Draft, Edition } from './edition';
import { cardsFor, layOut, setWeather } from './lay-out';
import { drawCards, refillCityRow, refillSupply, SUPPLY_SIZE, turnUpDiscards } from './piles';
import type { Scenario } from './scenario';
import { startTurn } from './start-turn';
import type { CarbonOptions } from './state';
import { clockwise, freshTurn } from './turn-order';
import { variantScenario } from './variants';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 4;
export const STARTING_HAND = 5;

function scenarioFor(edition: Edition, options: CarbonOptions, first: Seat): Scenario {
  const { deck, seats, quick, headStart, scenario = {} } = options;
  if (!quick && !headStart) return scenario;
  // One card must be left in the deck, to show the weather.
  const dealt = SUPPLY_SIZE + seats * STARTING_HAND + 1;
  const spare = cardsInPlay(deck, seats).actions.length - dealt;
  return variantScenario(edition, options, { first, spare });
}

export function setUp(edition: Edition, options: CarbonOptions, seed: Seed): Draft {
  const { seats, startingBlocks, discardsWait } = options;
  const fewest = options.scenario?.noCards ? 1 : FEWEST_SEATS;
  if (!Number.isInteger(seats) || seats < fewest || seats > MOST_SEATS) {
    throw new RangeError(`The game is for ${fewest} to ${MOST_SEATS} players, not ${seats}.`);
  }

  const random = createRandom(options.scenario?.deal ?? seed);
  const first = firstSeat(random, seats, options.first);
  const scenario = scenarioFor(edition, options, first);
  const cardList = cardsFor(options.deck, seats, scenario);
  const deck = shuffled(random, cardList.actions);
  const cityDeck = shuffled(random, cardList.cities);
  const order = clockwise(first, seats);
  const { figures } = options.deck;
  const draft = draftOf(edition, {
    cardList,
    ...((figures ?? scenario.terms) && {
      terms: { ...edition.terms, ...figures, ...scenario.terms },
    }),
    startingBlocks,
    discardsWait,
    randomWord: random.word,
    players: order.map(() => ({
      hand: [],
      plants: [],
      cities: [],
      auditBlocks: 0,
      missesTurn: false,
      owedDiscards: 0,
    })),
    deck,
    supply: [],
    discards: [],
    cityDeck,
    cityRow: [],
    tower: scenario.tower ?? startingBlocks,
    first,
    turn: freshTurn(first, 1),
    phase: { step: 'action' },
    lastTurn: scenario.terms?.turns ?? null,
    lastProgress: 0,
    collapses: 0,
  });
  draft.events.push({ type: 'game-started', seats, first });
  layOut(draft, scenario);
  refillCityRow(draft);
  if (!scenario.supply) refillSupply(draft);
  turnUpDiscards(draft, edition.openingDiscards);
  for (const seat of order) {
    if (!scenario.players?.[seat]?.hand) drawCards(draft, seat, STARTING_HAND);
  }
  if (scenario.weather !== undefined) setWeather(draft, scenario.weather);
  startTurn(draft, first, 1);
  return draft;
}
