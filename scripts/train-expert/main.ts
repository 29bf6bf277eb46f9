// Teaches the tower games' expert to judge a duel, and writes what it has learnt. The same rules,
// decks and seed give the same file.

import { writeFileSync } from 'node:fs';
import { createRandom } from '../../src/rules/core/random';
import { errorOn, fit } from './fit';
import { duel } from './self-play';

const FILE = new URL('../../src/bots/carbon/duel-network.json', import.meta.url);
const FIRST_SEED = 1_000_000;
const GAMES = 40_000;
const HELD_OUT = 2_000;
/** More digits would only add to the download. */
const DECIMALS = 3;

const games = [];
for (let index = 0; index < GAMES; index++) {
  // Power Failure is the harder of the two to judge.
  games.push(await duel(index % 4 === 3 ? 'power-on' : 'power-failure', FIRST_SEED + index));
  if (games.length % 5_000 === 0) console.error(`${games.length} of ${GAMES} games played`);
}

const [heldOut, taught] = [games.slice(0, HELD_OUT), games.slice(HELD_OUT)];
const text = JSON.stringify(fit(taught, createRandom(FIRST_SEED)), (_key, value) =>
  typeof value === 'number' ? Number(value.toFixed(DECIMALS)) : value,
);
writeFileSync(FILE, `${text}\n`);
console.log(
  `Mean squared error on games held out: ${errorOn(JSON.parse(text), heldOut).toFixed(3)}`,
);
