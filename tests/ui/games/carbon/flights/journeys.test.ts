import { expect, test } from 'vitest';
import { DECK } from '../../../../../src/rules/power-failure/deck';
import { joined, journeysOf } from '../../../../../src/ui/games/carbon/flights/journeys';
import { PLACES } from '../../../../../src/ui/games/carbon/flights/places';
import { planFlights } from '../../../../../src/ui/kit/flights/fly';

const [card] = DECK.actions;

/** A card's worth of table at each of these distances from the left. */
function layout(places) {
  const spot = (place, left) => ({
    element: { dataset: { place } },
    box: { left, top: 0, width: 200, height: 280 },
  });
  return new Map(Object.entries(places).map(([place, left]) => [place, spot(place, left)]));
}

const stops = ({ keyframes }) => keyframes.map(({ transform }) => Number(transform.match(/\d+/)));

test('a drawn card flies face down, even to the seat that may see it', () => {
  const drawn = { type: 'cards-drawn', seat: 0, count: 1, cards: [card] };
  expect(journeysOf(drawn, 0).map((journey) => journey.item)).toEqual([null]);
});

test('a taken card flies to where it lies in the hand, or else to its taker’s seat', () => {
  const journeys = journeysOf({ type: 'card-taken', seat: 1, card, free: false }, 0);
  const before = layout({ [PLACES.card(card.id)]: 10 });
  const flown = (after) => stops(planFlights(journeys, before, layout(after), 1)[0]);
  expect(flown({ [PLACES.seat(1)]: 500, [PLACES.card(card.id)]: 90 })).toEqual([10, 90]);
  expect(flown({ [PLACES.seat(1)]: 500 })).toEqual([10, 500]);
});

test('a rival’s event stops in the middle to be read, and one’s own does not', () => {
  const table = layout({ [PLACES.seat(1)]: 10, [PLACES.middle]: 300, [PLACES.events]: 50 });
  const played = { type: 'event-played', seat: 1, card };
  const flown = (viewer) => stops(planFlights(journeysOf(played, viewer), table, table, 1)[0]);
  expect(flown(0)).toEqual([10, 300, 300, 50]);
  expect(flown(1)).toEqual([10, 50]);
});

test('an event that is discarded at once flies once, from the hand to the discards', () => {
  const card = { id: 'summit-1' };
  const legs = [
    { type: 'event-played', seat: 1, card },
    { type: 'events-discarded', seat: 1, cards: [card] },
  ].flatMap((event) => journeysOf(event, 0));
  expect(joined(legs)).toEqual([{ ...legs[0], to: ['discards'] }]);
});
