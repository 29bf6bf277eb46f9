import { beforeEach, expect, test } from 'vitest';
import { deletePerson, mergePeople, personCalled } from '../../../src/storage/people/people';
import { BOT, UNNAMED } from '../../../src/storage/people/seat-choice';
import { rememberSeats, seating, toggleSeat } from '../../../src/storage/people/seating';
import { storedSeating } from '../../../src/storage/people/stores';
import { looksOf, welcomeNewcomers } from '../../../src/ui/shelf/newcomers';
import { emptyBrowser } from '../browser';
import { everyone, names } from './family';

let items;
beforeEach(async () => {
  items = await emptyBrowser();
});

const seatsOf = (typed) => [...typed].map((name) => ({ ...UNNAMED, name }));
const seated = () => seating.getState().map(({ name, player }) => name || player);

function tap(...who) {
  for (const name of who) toggleSeat(personCalled(name), { fewestSeats: 2, mostSeats: 3 });
  return seated();
}

test('a game for four keeps the fifth and sixth names, until somebody leaves its table', () => {
  rememberSeats(seatsOf('ABCDEF'), 6);
  rememberSeats(seatsOf('ABCZ'), 4);
  expect(seating.getState()).toEqual(seatsOf('ABCZEF'));
  rememberSeats(seatsOf('ABC'), 4);
  expect(seating.getState()).toEqual(seatsOf('ABC'));
});

test('a tap takes the nameless seat, then the usual bot’s, then a new one while there is room', () => {
  expect(tap('Ada')).toEqual(['Ada', 'regular']);
  expect(tap('Bo', 'Cy', 'Di')).toEqual(['Ada', 'Bo', 'Cy']);
  expect(tap('Ada', 'Bo')).toEqual(['human', 'Cy']);
  expect(tap('Di')).toEqual(['Di', 'Cy']);
});

test('a bot that was chosen keeps its seat until there is no other', () => {
  rememberSeats([UNNAMED, { ...BOT, player: 'expert' }]);
  expect(tap('Ada', 'Bo')).toEqual(['Ada', 'expert', 'Bo']);
  expect(tap('Cy')).toEqual(['Ada', 'Cy', 'Bo']);
});

test('a typed name seats whoever has it, or becomes a person with the look that was shown', () => {
  personCalled('Ada');
  rememberSeats(seatsOf(['Bo', ' ada', 'bo', 'Ada', '\u200b']));
  const shown = looksOf(seating.getState(), everyone());
  const seats = welcomeNewcomers(seating.getState());
  const [ada, bo] = everyone();
  expect(names()).toEqual(['Ada', 'Bo']);
  expect(seats.map(({ person }) => person)).toEqual([bo.id, ada.id, ...Array(3)]);
  expect(shown.slice(0, 2)).toEqual([bo.look, ada.look]);
});

test('a guest keeps their seat for the visit, and is neither stored nor made a person', () => {
  const guest = { ...UNNAMED, name: 'Gran', guest: true };
  rememberSeats(welcomeNewcomers([guest, ...seatsOf(['Ada', 'Bo'])]));
  expect([seated(), names()]).toEqual([
    ['Gran', 'Ada', 'Bo'],
    ['Ada', 'Bo'],
  ]);
  expect([...items.values()].join()).not.toContain('Gran');
  storedSeating.persist.rehydrate();
  expect(seated()).toEqual(['Ada', 'Bo']);
});

test('someone who is merged or deleted gives up their seat, and never leaves only bots', () => {
  rememberSeats(welcomeNewcomers([...seatsOf(['Ada', 'Adda']), BOT]));
  mergePeople(personCalled('Ada'), personCalled('Adda'));
  expect(seated()).toEqual(['Adda', 'regular']);
  deletePerson(personCalled('Adda').id);
  expect(seated()).toEqual(['human', 'regular']);
  expect([...items.values()].join()).not.toMatch(/Add?a/);
});
