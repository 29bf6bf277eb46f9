import { beforeEach, expect, test } from 'vitest';
import { openMatch } from '../../../src/storage/saves/open-match';
import { setUps } from '../../../src/storage/set-ups';
import { emptyBrowser } from '../browser';

beforeEach(async () => void (await emptyBrowser()));

const setupFrom = async (source) => (await openMatch(source)).match.setup;
const familyOf = (game) => ({ from: 'link', query: `?game=${game}&seats=human,human,human` });

test.each(['power-failure', 'power-on', 'power-play'])(
  'a link to %s makes no choice wait',
  async (game) => {
    expect((await setupFrom(familyOf(game))).choicesWait).toBeFalsy();
  },
);

test('a rematch draws who starts, and keeps waiting choices only if set-up asks for them', async () => {
  const setup = {
    ...(await setupFrom(familyOf('power-play'))),
    first: 1,
    choicesWait: true,
    helped: [0],
  };
  const rematch = await setupFrom({ from: 'rematch', setup });
  expect(rematch).toMatchObject({ seats: setup.seats, choicesWait: false });
  expect(rematch).not.toHaveProperty('first');
  expect(rematch).not.toHaveProperty('helped');

  setUps['power-play'].setState({ choicesWait: true });
  expect(await setupFrom({ from: 'rematch', setup })).toMatchObject({ choicesWait: true });
});
