// Each version of the format has its folder of saves, which are never edited.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseJsonFile } from '../../src/files/json-text';
import { checkSave } from '../../src/files/save';
import { CATALOGUE } from '../../src/games/catalogue';
import { answerBot, questionFor } from '../../src/match/engine/bot-move';
import { stackByOdds } from '../../src/match/engine/by-odds';
import { createMatch } from '../../src/match/engine/match';
import { finishTowerAction, playBotMove } from '../../src/match/engine/play-out';
import { replayOf } from '../../src/match/host/replay';

const RESULTS = {
  'power-failure': { winners: [1], scores: [17, 22], first: 1, turns: 27, collapses: 5 },
  'power-on': { winners: [1], scores: [13, 29], first: 1, turns: 27, collapses: 2 },
  'reactor-99': { winners: [1], scores: [0, 1], first: 1, turns: 140, rounds: 5 },
  'power-grid': { winners: [2], scores: [13, 16, 17], first: 0, turns: 33, rounds: 11 },
  'power-play': { winners: [2], scores: [10, 7, 11], first: 1, turns: 80, rounds: 6 },
};

async function open(name, version = 1) {
  const file = parseJsonFile(readFileSync(`tests/fixtures/saves-v${version}/${name}.json`));
  const { setup, record, replays } = await checkSave(file);
  const game = await CATALOGUE[setup.game].load();
  return { match: createMatch(game, setup, record, stackByOdds), replays };
}

function resultOfReplay(match) {
  const replay = replayOf(match);
  replay.goTo(replay.lastStep);
  return replay.client.store.getState().result;
}

describe.each(Object.keys(RESULTS))('a released save of %s', (game) => {
  test('keeps its result and its replay', async () => {
    const { match, replays } = await open(`${game}-finished`);
    expect(match.store.getState().result).toMatchObject(RESULTS[game]);
    expect(replays).toBe(true);
    expect(resultOfReplay(match)).toMatchObject(RESULTS[game]);
  });

  test('can be played on to an end that replays', async () => {
    const { match, replays } = await open(`${game}-mid-play`);
    expect(replays).toBe(true);
    for (let now = match.store.getState(); !now.result; now = match.store.getState()) {
      if (now.towerAction) finishTowerAction(match);
      else {
        const question = questionFor(match, now.pending[0].by);
        playBotMove(match, await answerBot({ ...question, level: 'novice' }));
      }
    }
    expect(resultOfReplay(match)).toEqual(match.store.getState().result);
  });
});

test.each([
  ['power-failure', [4, 0]],
  ['last-one-standing', [1, 0]],
  ['reactor-99', [2, 0]],
])(
  'a save of %s that was dealt from a key keeps its result and its replay',
  async (game, scores) => {
    const { match } = await open(`${game}-from-key`, 2);
    expect(resultOfReplay(match).scores).toEqual(scores);
  },
);
