import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseJsonFile } from '../../src/files/json-text';
import { checkSave } from '../../src/files/save';
import { powerPlay } from '../../src/games/power-play/game';
import { createMatch } from '../../src/match/engine/match';
import { playOut } from '../../src/match/engine/play-out';

const fixture = () => parseJsonFile(readFileSync('tests/fixtures/save-with-factions-v1.json'));

test('a save of version 1 opens while a response awaits an answer, and plays on to the end', async () => {
  const { setup, record, replays } = await checkSave(fixture());
  const { secrets, locations } = fixture().record.state;
  expect(replays).toBe(true);
  expect(record.state).toMatchObject({ secrets, locations });
  expect(record.state.stack.at(-1)).toMatchObject({ type: 'power-play' });
  expect((await playOut(createMatch(powerPlay, setup, record))).ending).toBe('points');
});

test.each([
  [(setup) => setup.factions.pop(), 'setup.factions: each of the 3 seats needs its own'],
  [(setup) => (setup.factions[1] = 'jammers'), 'setup.factions: each of the 3 seats needs its own'],
  [(setup) => (setup.factions[1] = 'crows'), 'setup.factions[1]'],
  [
    (setup) => setup.factions.reverse(),
    'record.options.factions[0]: is not what setup.factions says',
  ],
  [(setup) => (setup.game = 'reactor-99'), 'setup.factions: reactor-99 has no factions'],
])('factions that do not fit are refused: %#', async (damage, message) => {
  const file = fixture();
  damage(file.setup);
  await expect(checkSave(file)).rejects.toThrow(message);
});
