import { expect, test } from 'vitest';
import { compare } from '../../../src/lab/games/compare';
import { CARDS, madeUpGames, sideOf } from './made-up-games';

const withVerdict = ({ figures }, wanted) =>
  figures.filter(({ verdict }) => verdict === wanted).map(({ figure }) => figure);
const upTo = (played, games) => games.map((game, index) => (index < played ? game : null));

test('equal set-ups seldom get a finding, though most runs have a gap that looks like one', () => {
  const runs = Array.from({ length: 60 }, (_, run) =>
    compare([sideOf(madeUpGames(2 * run, 40)), sideOf(madeUpGames(2 * run + 1, 40))]),
  );
  const runsWith = (verdict) => runs.filter((run) => withVerdict(run, verdict).length > 0).length;
  expect(runsWith('differs')).toBeLessThanOrEqual(5);
  expect(runsWith('leans')).toBeGreaterThan(30);
});

test('a real difference is found, and nothing else with it', () => {
  const run = compare([sideOf(madeUpGames(1, 100)), sideOf(madeUpGames(2, 100, { longer: 3 }))]);
  expect(withVerdict(run, 'differs')).toEqual([{ topic: 'turns' }]);
});

test('no game counts before those with earlier seeds, and verdicts wait for each tenth', () => {
  const [one, other] = [madeUpGames(1, 100), madeUpGames(2, 100, { longer: 30 })];
  const early = compare([sideOf(one.with(19, null)), sideOf(upTo(60, other))]);
  expect(early.games.map(({ length }) => length)).toEqual([19, 19]);
  expect(early.judged).toBe(10);
  expect(withVerdict(early, 'unjudged')).toHaveLength(early.figures.length);

  const later = compare([sideOf(upTo(29, one)), sideOf(other)]);
  expect(later.judged).toBe(20);
  expect(withVerdict(later, 'differs')).toEqual([{ topic: 'turns' }]);
});

test('the same games have a higher bar to clear while the run is unfinished', () => {
  const games = [madeUpGames(1, 50), madeUpGames(1, 50, { longer: 2.4 })];
  const verdictOf = (toCome) =>
    compare(games.map((side) => sideOf([...side, ...Array(toCome).fill(null)]))).figures[0].verdict;
  expect([verdictOf(0), verdictOf(50)]).toEqual(['differs', 'leans']);
});

test('a card that only one deck has is counted there, and is no finding', () => {
  const cards = [...CARDS, 'invented'];
  const run = compare([sideOf(madeUpGames(1, 40)), sideOf(madeUpGames(2, 40, { cards }), cards)]);
  expect(run.figures.find(({ figure }) => figure.card === 'invented')).toMatchObject({
    values: [null, { games: 40 }],
    verdict: 'unjudged',
  });
});

test('the first seat’s edge is its share of the wins, less a fair one', () => {
  const games = madeUpGames(1, 40).map((game, index) => ({
    ...game,
    first: game.seats.findIndex(({ won }) => won === Number(index < 30)),
  }));
  const { figures } = compare([sideOf(games), sideOf(games)]);
  expect(figures.find(({ figure }) => figure.topic === 'first-seat').values[0].value).toBe(0.25);
});
