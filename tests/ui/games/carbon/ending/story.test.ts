import { expect, test } from 'vitest';
import { carbonCeremony } from '../../../../../src/ui/games/carbon/ending/ceremony';
import { turningPoint } from '../../../../../src/ui/games/carbon/ending/story';
import { turningOrder } from '../../../../../src/ui/games/carbon/ending/turning-order';
import { edition } from '../../../../../src/ui/games/power-failure/edition';
import { nameSeats } from '../../../../../src/ui/kit/seats';

const seats = nameSeats([
  { player: 'human', name: '' },
  { player: 'regular', name: 'Bo' },
]);
const round = (number) => ({ type: 'turn-started', round: number });
const won = (seat, name, stars) => ({ type: 'cities-won', seat, cities: [{ name, stars }] });
const ran = (source, energy) => ({ type: 'plants-activated', source, energy });
const fell = (seat, height, cause = 'active') => ({ type: 'tower-collapsed', cause, seat, height });

function storyOf(log, scores, winners, ending = 'cities') {
  const view = { players: [{ plants: Array(3) }, { plants: Array(5) }] };
  const result = { scores, winners, ending };
  return carbonCeremony(edition)
    .story({ view, log, result, seats })
    .map(({ line }) => line);
}

test('the story names the last change of lead, the highest fall and the winner’s energy', () => {
  const log = [
    [round(1), ran('gas', 4), won(0, 'Ash', 2)],
    [round(2), ran('nuclear', 20), won(1, 'Elm', 6)],
    [round(3), ran('gas', 40), fell(0, 14)],
    [round(4), ran('coal', 12), won(0, 'Oak', 5)],
    [round(5), fell(1, 9)],
  ].flat();
  expect(storyOf(log, [7, 6], [0])).toEqual([
    'In round 4, you lit Oak and took the lead for good, from 4 stars behind.',
    'The tower fell twice, hardest when you brought down 14 blocks in round 3.',
    'You won by 1 star, with 75% of the winning energy from coal.',
  ]);
});

test('a game that ends level tells who drew level, and what decided it', () => {
  const log = [round(1), won(1, 'Ash', 3), round(2), won(0, 'Elm', 3), fell(1, 8, 'bystander')];
  expect(storyOf(log, [3, 3], [1])).toEqual([
    'In round 2, you lit Elm and drew level, from 3 stars behind.',
    'The tower fell once, when a bump of the table brought down 8 blocks in round 2.',
    'Level on stars, Bo won by having built the most plants: 5.',
  ]);
});

test('a game in which nothing happened still has a true story', () => {
  expect(storyOf([round(1)], [0, 0], [0, 1], 'stalemate')).toEqual([
    'The lead never changed hands.',
    'Nobody put a block on the tower.',
    'Five idle rounds ended the game. Nothing could part you and Bo, on 0 stars each.',
  ]);
});

test('stars that a rival began with count in how far behind the winner was', () => {
  const opening = [won(1, 'Elm', 5), round(1)];
  expect(turningPoint(opening, { scores: [0, 5] })).toBeNull();
  const point = turningPoint([...opening, round(2), won(0, 'Ash', 8)], { scores: [8, 5] });
  expect(point).toMatchObject({ round: 2, behind: 5 });
});

test('whoever is behind turns the next city over, the smallest first', () => {
  const cities = (...stars) => stars.map((count) => ({ stars: count }));
  const order = turningOrder([cities(10, 1, 2), cities(4, 3), []]);
  expect(order.map(({ city }) => city.stars)).toEqual([1, 3, 2, 4, 10]);
});
