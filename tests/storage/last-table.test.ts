import { expect, test } from 'vitest';
import { lastTable, rememberSeats } from '../../src/storage/last-table';

const seatsOf = (names) => [...names].map((name) => ({ player: 'human', name }));

test('a game for four keeps the fifth and sixth names, until somebody leaves its table', () => {
  rememberSeats(seatsOf('ABCDEF'), 6);
  rememberSeats(seatsOf('ABCZ'), 4);
  expect(lastTable.getState().seats).toEqual(seatsOf('ABCZEF'));
  rememberSeats(seatsOf('ABC'), 4);
  expect(lastTable.getState().seats).toEqual(seatsOf('ABC'));
});
