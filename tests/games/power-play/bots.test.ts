import { describe, expect, test, vi } from 'vitest';
import { CATALOGUE } from '../../../src/games/catalogue';
import { playHint } from '../../../src/games/power-play/bots/hint';
import { powerPlay } from '../../../src/games/power-play/game';
import { createRandom } from '../../../src/rules/core/random';
import { decider } from '../../../src/rules/power-play/board';
import { FIELDS, MARKET, positions, stage } from '../../rules/power-play/table';

vi.setConfig({ testTimeout: 120_000 });

const { rules } = powerPlay;
const situationOf = (state) => ({
  view: rules.view(state, decider(state)),
  seen: [],
});
const moveOf = (level, state, seed = 1) =>
  powerPlay.bot(level)(situationOf(state), createRandom(seed));

test('a table whose choices wait plays by standing orders', () => {
  const responses = (choicesWait) =>
    powerPlay.options({ seats: 2, startingBlocks: [], choicesWait }).responses;
  expect([responses(true), responses(false)]).toEqual(['orders', 'asked']);
});

test.each(['asked', 'orders'])(
  'the four levels play a whole game of legal moves, responses %s',
  (responses) => {
    let { state } = rules.setup({ seats: 4, responses }, 5);
    const refused = [];
    for (let made = 0; !rules.result(state); made++) {
      const move = moveOf(CATALOGUE['power-play'].bots[decider(state)], state, made);
      refused.push(rules.refusal(situationOf(state).view, move));
      state = rules.apply(state, move).state;
    }
    expect(refused.filter(Boolean)).toEqual([]);
  },
);

test('a hint is legal, and the same however the hidden cards lie', () => {
  const some = [...positions({ seats: 3, responses: 'asked' }, 8)]
    .slice(0, -1)
    .filter((_, index) => index % 9 === 0);
  for (const { state } of some) {
    const { view } = situationOf(state);
    const [hint, other] = [state, rules.sample(view, [], createRandom(2))].map((world) =>
      powerPlay.hint(situationOf(world), createRandom(3)),
    );
    expect([rules.refusal(view, hint.move), other]).toEqual([null, hint]);
  }
});

describe.each(['regular', 'expert'])('the %s', (level) => {
  test('kills the agent that holds a contested location', () => {
    const { state } = stage({
      hands: [['bucket-truck']],
      board: { [MARKET]: ['core-mother'] },
      influence: { [MARKET]: [1, 1] },
    });
    expect(moveOf(level, state)).toMatchObject({
      type: 'deploy',
      location: MARKET,
      onto: expect.any(String),
    });
  });

  test('responds when that saves its agent, and not when it is lost anyway', () => {
    const answer = (attacker) => {
      const table = stage({
        factions: ['glowborn', 'linemen'],
        hands: [[attacker], ['hard-hats']],
        board: { [MARKET]: ['surveyor'] },
      });
      return moveOf(level, table.deploy(attacker, MARKET, 'surveyor').state).type;
    };
    expect([answer('ash-walker'), answer('slag-giant')]).toEqual(['power-play', 'decline']);
  });
});

test.each([
  ['takes-point', 'foreman', {}],
  ['denies-point', 'foreman', { influence: { [MARKET]: [0, 1] } }],
  ['takes-lead', 'foreman', { influence: { [MARKET]: [0, 3] } }],
  ['builds-up', 'foreman', { board: { [MARKET]: ['surveyor'] } }],
  ['quest-ready', 'relight-the-block', { board: { [MARKET]: ['surveyor', 'surveyor'] } }],
  ['quest-begun', 'relight-the-block', { board: { [FIELDS]: ['surveyor', 'surveyor'] } }],
])('a hint says %s of a %s', (why, kind, setting) => {
  const { state } = stage({ hands: [[kind]], ...setting });
  const move = { type: 'deploy', seat: 0, card: state.secrets[0].hand[0].id, location: MARKET };
  expect(playHint(rules.view(state, 0), move).reason).toEqual({ why, location: MARKET });
});

test('a hint claims no point that an end-of-round effect would take away', () => {
  const table = stage({
    hands: [['foreman']],
    board: { [MARKET]: ['core-mother', 'bucket-truck'] },
    radiation: { [MARKET]: 2 },
  });
  const move = { type: 'deploy', seat: 0, card: table.view().hand[0].id, location: MARKET };
  expect(playHint(table.view(), move).reason.why).toBe('denies-point');
});

test.each([
  ['saves-cards', {}],
  ['nothing-to-gain', { round: 20 }],
  ['nothing-to-gain', { points: [0, 9] }],
])('a hint to pass says %s at %j', (why, setting) => {
  const view = stage({ hands: [['foreman']], ...setting }).view();
  expect(playHint(view, { type: 'pass', seat: 0 }).reason).toEqual({ why });
});
