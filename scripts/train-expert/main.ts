// Teaches the tower games' expert to judge who will win, and writes what it has learnt. The same
// rules, decks and seed give the same file.

import { createRandom } from '../../src/rules/core/random';
import { writeNetwork } from '../fit-network';
import { errorOn, fit } from './fit';
import { selfPlay } from './self-play';

const FILE = new URL('../../src/games/carbon/bots/win-network.json', import.meta.url);
const FIRST_SEED = 1_000_000;
const GAMES = 12_000;
const HELD_OUT = 1_200;

const games = [];
for (let index = 0; index < GAMES; index++) {
  games.push(await selfPlay(FIRST_SEED + index));
  if (games.length % 2_000 === 0) console.error(`${games.length} of ${GAMES} games played`);
}

const network = fit(games.slice(HELD_OUT), createRandom(FIRST_SEED));
writeNetwork(FILE, network);
const error = errorOn(network, games.slice(0, HELD_OUT));
console.log(`Mean squared error on games held out: ${error.toFixed(4)}`);
