import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { makeDeckCode, parseDeckCode } from '../../src/files/deck-link';
import { LONGEST_CODE, makeCode } from '../../src/files/link-code';
import { deckFileOf } from '../../src/games/carbon/deck-file';
import { builtInDeck, checkDeck } from '../decks';

const RELEASED = readFileSync('tests/fixtures/deck-link-v1.txt', 'utf8').trim().split('#deck=')[1];

test('a link of version 1 opens with the cards that it was shared with', async () => {
  const { name, cards, terms } = await checkDeck(await parseDeckCode(RELEASED));
  expect(name).toBe('Küche 塔');
  expect(terms.plants.coal.energy).toBe(7);
  expect(cards.cities[0]).toMatchObject({ name: '=Old Town', demand: 5, stars: 2 });
  expect(cards.actions.at(-1)).toMatchObject({
    name: 'Heat Wave',
    weather: 2,
    effects: [
      { kind: 'gainEnergy', amount: 3 },
      { kind: 'draw', amount: 1 },
    ],
  });
});

test.each(['power-failure', 'power-on'])('the deck of %s travels in a short code', async (game) => {
  const file = deckFileOf(await builtInDeck(game));
  const code = await makeDeckCode(file);
  expect(code).toMatch(/^1\.[\w-]{1,1200}$/);
  expect(await parseDeckCode(code)).toEqual(file);
});

test('a link that is cut off, or has a changed letter, is refused', async () => {
  for (let at = RELEASED.length - 2; at >= 2; at -= 7) {
    const letter = RELEASED[at] === 'A' ? 'B' : 'A';
    const changed = RELEASED.slice(0, at) + letter + RELEASED.slice(at + 1);
    for (const code of [RELEASED.slice(0, at), changed]) {
      await expect(parseDeckCode(code)).rejects.toThrow('cut off or damaged');
    }
  }
});

test('a deck beyond the limit gets no link, and a code beyond it is never unpacked', async () => {
  const figures = Array.from({ length: 2000 }, (_, index) => (index * 7919) % 100_003);
  expect(await makeDeckCode({ figures })).toBeNull();
  const huge = makeCode(1, deflateSync(Buffer.alloc(5_000_000, ' ')));
  await expect(parseDeckCode(huge)).rejects.toThrow(`at most ${LONGEST_CODE} characters`);
});

test('a link from a later release says so', async () => {
  await expect(parseDeckCode('2.anything')).rejects.toThrow('version 2, from a newer Carbon Tower');
});
