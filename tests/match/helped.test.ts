import { expect, test } from 'vitest';
import { checkSave, saveOf } from '../../src/files/save';
import { HANDICAPS } from '../../src/hands/handicaps';
import { hadHelp } from '../../src/match/setup';
import { screenOf } from './clients';
import { firstMove, matchOf } from './matches';

function dealt() {
  const match = matchOf({ players: ['human', 'human'] });
  const saves = [];
  const screen = screenOf(match, { save: () => saves.push(JSON.stringify(saveOf(match))) });
  screen.takeScreen();
  async function helpedInSave() {
    const { setup } = await checkSave(JSON.parse(saves.at(-1)));
    return [0, 1].filter((seat) => hadHelp(setup, seat));
  }
  return { match, screen, helpedInSave };
}

test('a hint is saved against its seat at once, before any move', async () => {
  const { screen, helpedInSave } = dealt();
  await screen.hint();
  expect(await helpedInSave()).toEqual([screen.told().deciding]);
});

test('a screen can own up to a hint of its own, but only for its own seats', async () => {
  const { screen, helpedInSave } = dealt();
  screen.noteHint(1);
  screen.noteHint(2);
  expect(screen.told().refusal).toEqual({ reason: 'not-your-seat' });
  expect(await helpedInSave()).toEqual([1]);
});

test('a hint that came too late to be shown is no help', async () => {
  const { match, screen, helpedInSave } = dealt();
  const asking = screen.hint();
  screen.play(firstMove(match));
  await asking;
  expect(await helpedInSave()).toEqual([]);
});

test.each([{ hand: 'regular' }, { handicap: HANDICAPS.light }])(
  'help with stacking still counts after it is turned off: %j',
  async (help) => {
    const { screen, helpedInSave } = dealt();
    const none = { hand: null, handicap: HANDICAPS.none };
    screen.setHelp(0, none);
    screen.setHelp(1, help);
    expect(await helpedInSave()).toEqual([1]);
    screen.setHelp(1, none);
    expect(await helpedInSave()).toEqual([1]);
  },
);
