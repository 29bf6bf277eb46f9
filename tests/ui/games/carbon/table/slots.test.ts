import { expect, test } from 'vitest';
import { citySlots, supplySlots } from '../../../../../src/ui/games/carbon/table/slots';
import { stagedGame } from '../../../../staged-games';

const [a, b, c, d, e] = [...'abcde'].map((id) => ({ id }));
const refilled = (...cards) => ({ type: 'supply-refilled', cards });
const taken = (card) => ({ type: 'card-taken', card });

test('a card that is taken leaves a gap, and the others stay put', () => {
  expect(supplySlots([refilled(a, b, c), taken(b)])).toEqual([a, null, c]);
});

test('new cards fill the gaps before they lengthen the row', () => {
  expect(supplySlots([refilled(a, b, c), taken(b), refilled(d, e)])).toEqual([a, d, c, e]);
});

test('a new city takes the place of the one that was won', () => {
  const log = [
    { type: 'cities-dealt', cities: [a, b, c] },
    { type: 'cities-won', cities: [a] },
    { type: 'cities-dealt', cities: [d] },
  ];
  expect(citySlots(log)).toEqual([d, b, c]);
});

test.each(['power-failure', 'power-on'])('the log of %s accounts for both rows', (game) => {
  const held = (slots) => new Set(slots.filter(Boolean));
  for (const turns of [3, 12, 24, 40]) {
    const midTurn = ({ turn }) => turn.number >= turns && turn.actions.length === 2;
    const match = stagedGame(['human', 'human'], midTurn, { game });
    const { supply, cityRow } = match.view(null);
    expect(held(supplySlots(match.log(null)))).toEqual(new Set(supply));
    expect(held(citySlots(match.log(null)))).toEqual(new Set(cityRow));
  }
});
