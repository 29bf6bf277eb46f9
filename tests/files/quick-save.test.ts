import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkSave } from '../../src/files/save';
import { hadHelp } from '../../src/match/setup';

const file = () => JSON.parse(readFileSync('tests/fixtures/save-quick-v1.json', 'utf8'));

test('a saved quick game replays, and its head start counts as help', async () => {
  const { setup, replays } = await checkSave(file());
  expect(replays).toBe(true);
  expect(setup.choices).toEqual({ quick: true, headStart: [2, 0] });
  const seats = setup.seats.map((seat) => ({ ...seat, hand: null }));
  expect([0, 1].map((seat) => hadHelp({ ...setup, seats }, seat))).toEqual([true, false]);
});

test.each([
  ['quick', false],
  ['headStart', [1, 0]],
])('a save whose %s is not what was dealt is refused', async (key, value) => {
  const changed = file();
  changed.setup[key] = value;
  await expect(checkSave(changed)).rejects.toThrow(`setup.${key}`);
});
