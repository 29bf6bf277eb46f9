import 'fake-indexeddb/auto';
import { clear, createStore, get, set, setMany } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import { listResults, recordResult } from '../../src/storage/results';
import { soloResult } from '../../src/ui/solo/record/result-of';
import firstVersion from '../fixtures/results-v1.json';
import { setupFor } from '../staged-games';

const storage = createStore('carbon-tower-results', 'results');
const GAME = { id: 'one', preset: { name: 'standard', builtIn: true } };

const resultOf = (players, winners, scores) =>
  soloResult(GAME, setupFor(players), { winners, scores });

beforeEach(() => clear(storage));

test('a result is the person’s, wherever they sit, against the strongest bot first', () => {
  expect(resultOf(['novice', 'human', 'expert'], [2], [9, 12, 20])).toMatchObject({
    opponents: ['expert', 'novice'],
    outcome: 'lost',
    score: 12,
    bestRivalScore: 20,
  });
});

test('a shared victory is told apart from a win', () => {
  expect(resultOf(['human', 'novice'], [0], [9, 9]).outcome).toBe('won');
  expect(resultOf(['human', 'novice'], [0, 1], [9, 9]).outcome).toBe('shared');
});

test('a game of several people, or of none, is nobody’s solo result', () => {
  expect(resultOf(['human', 'human', 'novice'], [0], [3, 2, 1])).toBeNull();
  expect(resultOf(['novice', 'novice'], [0], [3, 2])).toBeNull();
});

test('a game counts once, with its first result', async () => {
  const [lost, won] = [
    resultOf(['human', 'novice'], [1], [1, 2]),
    resultOf(['human', 'novice'], [0], [2, 1]),
  ];
  await Promise.all([recordResult(lost), recordResult(lost), recordResult(won)]);
  expect(await listResults()).toEqual([lost]);
});

test('results stored in version 1 are read', async () => {
  await setMany(
    firstVersion.map((result) => [result.id, result]),
    storage,
  );
  expect(await listResults()).toEqual(firstVersion);
});

test('a damaged entry and a newer one hide no other, and are not destroyed', async () => {
  const newer = { ...firstVersion[0], version: 2 };
  await set('torn', 'not a result', storage);
  await set(newer.id, newer, storage);
  await recordResult(firstVersion[0]);
  await recordResult(firstVersion[1]);
  expect(await listResults()).toEqual([firstVersion[1]]);
  expect(await get(newer.id, storage)).toEqual(newer);
});

test('a result is marked only if the person had help', () => {
  const result = { winners: [1], scores: [1, 2] };
  const setup = setupFor(['novice', 'human']);
  expect(soloResult(GAME, setup, result)).not.toHaveProperty('helped');
  expect(soloResult(GAME, { ...setup, helped: [1] }, result).helped).toBe(true);
});
