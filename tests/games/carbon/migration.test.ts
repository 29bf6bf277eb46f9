// The fixture was written under revision 1 of the rules, with a version 1 deck that has all nine
// events, and with terms of its own. It is never edited.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkSave, saveOf } from '../../../src/files/save';
import { powerOn } from '../../../src/games/power-on/game';
import { createMatch } from '../../../src/match/engine/match';
import { faceless } from '../../decks';

const fixture = () => JSON.parse(readFileSync('tests/fixtures/save-with-deck-v1.json', 'utf8'));

test('a save with its own old deck keeps its moves, its log and its replay', async () => {
  const { record, replays } = await checkSave(fixture());
  expect(replays).toBe(true);
  expect(record).toMatchObject({ ...faceless(fixture().record), revision: 2 });
  expect(JSON.stringify(record)).not.toContain('"effect":');
  expect(record.state.terms).toEqual({ ...powerOn.file.builtIn.terms, handLimit: 9 });
  expect(record.options.deck.actions.slice(-4).map(({ effects }) => effects)).toEqual([
    [{ kind: 'freeBuild', amount: 1 }],
    [{ kind: 'rivalDiscards', amount: 2 }],
    [{ kind: 'insure', amount: 2 }],
    [{ kind: 'boostGas', amount: 2 }],
  ]);
});

test('saved again, it opens as it was', async () => {
  const { setup, record } = await checkSave(fixture());
  const again = JSON.parse(JSON.stringify(saveOf(createMatch(powerOn, setup, record))));
  expect((await checkSave(again)).record).toEqual(record);
});

test('an old save is checked as strictly as a new one', async () => {
  const altered = fixture();
  altered.record.state.collapses++;
  await expect(checkSave(altered)).rejects.toThrow('record.state.collapses');
});
