import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/games/catalogue';
import { mapFileOf } from '../../../src/games/power-grid/map-file';
import { InputError } from '../../../src/input/input-error';
import { createMatch } from '../../../src/match/engine/match';
import { roadThrough } from '../../rules/power-grid/table';
import { setupFor } from '../../staged-games';

const DECK = JSON.parse(readFileSync('tests/fixtures/deck-v1.json', 'utf8'));

test.each([
  ['reactor-99', { deck: DECK }, 'setup.deck: reactor-99 has no deck to choose'],
  ['reactor-99', { seats: 9 }, 'setup.seats: reactor-99 has no seats to choose'],
  ['power-play', { constructor: 1 }, 'setup.constructor: power-play has no constructor'],
  ['power-play', { factions: 'magpies' }, 'setup.factions: must be a list'],
  ['power-play', { factions: [null, 'crows'] }, 'setup.factions[1]: must be "linemen"'],
  ['power-play', { factions: ['magpies'] }, 'setup.factions: each of the 2 seats needs its own'],
  ['power-failure', { deck: DECK }, 'setup.deck: game: this deck is for power-on'],
  ['power-on', { deck: null }, 'setup.deck: a deck must be an object'],
  ['power-grid', { openMoney: 'yes' }, 'setup.openMoney: must be true or false'],
  ['power-grid', { regions: [0, 99] }, 'setup: 2 players need 3 contiguous regions'],
  ['power-grid', { map: mapFileOf(roadThrough([6, 6, 6])) }, 'setup.map: 2 players need 3 regions'],
])('%s is not dealt from choices that do not fit it (%#)', async (id, choices, message) => {
  const game = await CATALOGUE[id].load();
  const deal = () => createMatch(game, { ...setupFor(['human', 'human'], 1, id), choices });
  expect(deal).toThrow(InputError);
  expect(deal).toThrow(message);
});
