import { expect, test } from 'vitest';
import { nameSeats } from '../../../src/ui/kit/seats';

const names = (...seats) =>
  nameSeats(seats.map(([player, name = '']) => ({ player, name }))).map(({ name }) => name);

test('the only person is "You", unless they gave a name', () => {
  expect(names(['human'], ['regular'])).toEqual(['You', 'Watt']);
  expect(names(['human', ' Ada '], ['regular', '<b>'])).toEqual(['Ada', '<b>']);
});

test('several people without names are told apart by their seats', () => {
  expect(names(['human', ' '], ['novice'], ['human'])).toEqual(['Player 1', 'Watt', 'Player 3']);
});

test.each([
  [
    ['Ada', ' ada', 'Bo'],
    ['Ada (1)', 'ada (2)', 'Bo'],
  ],
  [
    ['You', 'Bo'],
    ['You (1)', 'Bo'],
  ],
  [
    ['Player 2', ''],
    ['Player 2 (1)', 'Player 2 (2)'],
  ],
  [
    ['Ada', 'A\u200bda', '\u200b'],
    ['Ada (1)', 'A\u200bda (2)', 'Player 3'],
  ],
  [
    ['Ada', 'Ada', 'Ada (2)'],
    ['Ada (1)', 'Ada (2) (2)', 'Ada (2) (3)'],
  ],
])('people named %j can be told apart', (typed, shown) => {
  expect(names(...typed.map((name) => ['human', name]))).toEqual(shown);
});

test('a person is told from a bot of their name, and a bot from "You"', () => {
  expect(names(['human', 'Watt'], ['regular'])).toEqual(['Watt (1)', 'Watt (2)']);
  expect(names(['human', 'you'], ['regular', 'You'])).toEqual(['You', 'You (2)']);
});

test('a right-to-left name is isolated, and no name can turn the text round it', () => {
  const typed = ['ليلى', '\u2069דן', '\u202eAda'];
  expect(names(...typed.map((name) => ['human', name]))).toEqual([
    '\u2068ليلى\u2069',
    '\u2068דן\u2069',
    'Ada',
  ]);
});

test('to an onlooker nobody is "You", so a sentence about a rival fits every seat', () => {
  const [person] = nameSeats([{ player: 'human', name: '' }], null);
  expect(person).toMatchObject({ name: 'Player 1', isYou: false });
});

test('in a room, “You” is this device’s seat, whatever its name', () => {
  const people = ['Ada', 'Ben'].map((name) => ({ player: 'human', name }));
  expect(nameSeats(people, 1).map(({ name }) => name)).toEqual(['Ada', 'You']);
});
