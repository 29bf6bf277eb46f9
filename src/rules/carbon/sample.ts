import { branchOf, shuffled, type Random } from '../core/random';
import type { ActionCard } from './cards';
import type { CarbonEvent } from './log';
import { recollect, type Recollection } from './recollection';
import type { CarbonState } from './state';
import type { CarbonView } from './view';

function except<Card extends { id: string }>(all: readonly Card[], shown: readonly Card[]): Card[] {
  const ids = new Set(shown.map((card) => card.id));
  return all.filter((card) => !ids.has(card.id));
}

/** Takes up to `count` fitting cards out of the pool. */
function extract<Card>(pool: Card[], count: number, fits: (card: Card) => boolean): Card[] {
  const taken = pool.filter(fits).slice(0, count);
  for (const card of taken) pool.splice(pool.indexOf(card), 1);
  return taken;
}

/** Makes up from the pool whatever the log left unexplained, so that the counts always agree. */
function topUp<Card>(cards: readonly Card[], count: number, pool: Card[]): Card[] {
  return [...cards, ...pool.splice(0, count - cards.length)].slice(0, count);
}

function dealActions(view: CarbonView, memory: Recollection, random: Random) {
  const { players, viewer, hand, supply, discards, turn } = view;
  const shown = [hand, supply, discards, turn.events, ...players.map(({ plants }) => plants)];
  const pool = shuffled(random, except(view.cardList.actions, shown.flat()));
  const ofPass = (pass: number) => (card: ActionCard) => (memory.passes.get(card.id) ?? 0) === pass;

  const known = players.map(({ handSize }, seat) =>
    extract(pool, handSize, (card) => memory.holders.get(card.id) === seat),
  );
  const mayTopDeck = (card: ActionCard) =>
    card.weather === view.weather && ofPass(memory.pass)(card);
  const top = extract(pool, Math.min(1, view.deckSize), mayTopDeck);
  const drawn = memory.unseenDraws.map((passes) =>
    passes.flatMap((pass) => extract(pool, 1, ofPass(pass))),
  );
  const hands = players.map(({ handSize }, seat) =>
    seat === viewer ? hand : topUp([...known[seat]!, ...drawn[seat]!], handSize, pool),
  );
  // Choosing the top card took the first that fits, which leaves the rest in a biased order.
  return { hands, deck: [...shuffled(random, pool), ...top] };
}

function dealCities(view: CarbonView, memory: Recollection, random: Random) {
  const shown = [...view.cityRow, ...view.players.flatMap(({ cities }) => cities ?? [])];
  const pool = shuffled(random, except(view.cardList.cities, shown));
  const known = view.players.map(({ cityCount }, seat) =>
    extract(pool, cityCount, (city) => memory.cityOwners.get(city.id) === seat),
  );
  const won = view.players.map(
    ({ cities, cityCount }, seat) => cities ?? topUp(known[seat]!, cityCount, pool),
  );
  return { won, cityDeck: pool };
}

/** A state that the viewer cannot tell from the real one. Its blocks are blanks, to be counted. */
export function sample(
  view: CarbonView,
  seen: readonly CarbonEvent[],
  random: Random,
): CarbonState {
  const memory = recollect(seen, view.players.length);
  const { hands, deck } = dealActions(view, memory, random);
  const { won, cityDeck } = dealCities(view, memory, random);
  return {
    cardList: view.cardList,
    terms: view.terms,
    startingBlocks: Array<null>(view.startingHeight).fill(null),
    discardsWait: view.discardsWait,
    randomWord: branchOf(random),
    players: view.players.map(
      ({ plants, auditBlocks, missesTurn, owedDiscards, owedTax }, seat) => ({
        hand: hands[seat]!,
        plants,
        cities: won[seat]!,
        auditBlocks,
        missesTurn,
        owedDiscards,
        ...(owedTax > 0 && { owedTax }),
      }),
    ),
    deck,
    supply: view.supply,
    discards: view.discards,
    cityDeck,
    cityRow: view.cityRow,
    tower: Array<null>(view.towerHeight).fill(null),
    first: view.first,
    turn: view.turn,
    phase: view.phase,
    lastTurn: view.lastTurn,
    lastProgress: view.lastProgress,
    collapses: view.collapses,
  };
}
