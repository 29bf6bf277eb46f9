import 'fake-indexeddb/auto';
import { clear, createStore, set } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import { deckFileOf } from '../../src/games/carbon/deck-file';
import { ownFilesOf } from '../../src/storage/own-files';
import { builtInDeck } from '../decks';

const storage = createStore('carbon-tower-decks', 'decks');
const deck = { ...(await builtInDeck('power-on')), name: 'My box' };
const file = deckFileOf(deck);
const decks = ownFilesOf('power-on');

beforeEach(() => clear(storage));

test('a deck is kept for its own game, and another of the same name does not replace it', async () => {
  const [first, second] = [await decks.admit(file, 1), await decks.admit(file, 2)];
  expect(first.content).toEqual(deck);
  await decks.write(second);
  await decks.write(first);
  expect(await decks.list()).toEqual([first, second]);
  expect(await ownFilesOf('power-failure').list()).toEqual([]);
  await decks.delete(first.id);
  expect(await decks.list()).toEqual([second]);
});

test('a damaged deck is listed with its fault and with what is left of it', async () => {
  const { id } = await decks.admit(file, 1);
  const torn = { ...file, cities: [] };
  await set(id, { addedAt: 1, file: torn }, storage);
  expect(await decks.list()).toMatchObject([
    { content: null, file: torn, fault: expect.stringContaining('cities') },
  ]);
});
