// The fixtures were written under revision 1 of Power Play's rules. They are never edited.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkSave, saveOf } from '../../../src/files/save';
import { powerPlay } from '../../../src/games/power-play/game';
import { answerBot, questionFor } from '../../../src/match/engine/bot-move';
import { createMatch } from '../../../src/match/engine/match';
import { migrated } from '../../../src/match/engine/migration';
import { playBotMove } from '../../../src/match/engine/play-out';
import { replayOf } from '../../../src/match/host/replay';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));

async function open(file) {
  const { setup, record, ...facts } = await checkSave(file);
  return { match: createMatch(powerPlay, setup, record), record, ...facts };
}

const reopen = (match) => open(JSON.parse(JSON.stringify(saveOf(match))));

async function playOn(match, moves) {
  for (let made = 0; made < moves; made++) {
    const question = questionFor(match, match.store.getState().pending[0].by);
    playBotMove(match, await answerBot({ ...question, level: 'novice' }));
  }
}

test('a game saved between first hands asks only those who had yet to choose', async () => {
  const { match, replays } = await open(fixture('power-play-in-mulligan'));
  expect(replays).toBe(true);
  expect(match.store.getState().pending).toEqual([{ by: 0, private: true }]);
  match.play({ type: 'keep', seat: 0 });
  expect(match.view(null)).toMatchObject({ round: 1, active: 1 });
});

test('a game saved in a window gains a decline for each second chance, and replays on', async () => {
  const file = fixture('power-play-in-window');
  const { match, record, replays, movesInFile } = await open(file);
  const played = (moves) => moves.filter(({ type }) => type !== 'decline');
  expect([replays, movesInFile, record.moves.length]).toEqual([true, 19, 20]);
  expect(played(record.moves)).toEqual(played(file.record.moves));
  await playOn(match, 10);
  expect((await reopen(match)).replays).toBe(true);
});

test('standing orders of the whole table become each seat’s', async () => {
  const { record } = await open(fixture('saves-v1/power-play-mid-play'));
  expect(record.state.players.map(({ responses }) => responses)).toEqual(Array(3).fill('orders'));
});

test.each([
  ['a move is refused', ({ moves }) => (moves[5] = { type: 'keep', seat: 0 })],
  ['the moves lead elsewhere', ({ state }) => state.players[0].points++],
])('if %s, the snapshot is played on and saved again, with no replay', async (_, change) => {
  const file = fixture('power-play-in-window');
  change(file.record);
  const { match, record, replays } = await open(file);
  expect([replays, replayOf(match)]).toEqual([false, null]);
  expect(record.state.players).toMatchObject(file.record.state.players);
  await playOn(match, 10);
  const again = await reopen(match);
  expect([again.replays, again.record.state]).toEqual([false, match.store.getState().state]);
});

test('an old snapshot that is no position is refused', async () => {
  const file = fixture('power-play-in-window');
  delete file.record.state.players;
  await expect(checkSave(file)).rejects.toThrow('record.state: is not a game');
});

test('a block in the hand is kept only if the number of moves, which seeds its sway, is', async () => {
  const migration = await powerPlay.migration();
  const handworkAfter = (name) => {
    const { record, setup } = fixture(name);
    return migrated(powerPlay.rules, migration, { ...record, handwork: ['held'] }, setup.seed)
      .handwork;
  };
  expect(handworkAfter('power-play-in-mulligan')).toEqual(['held']);
  expect(handworkAfter('power-play-in-window')).toBeUndefined();
});
