// The cards' twists in the real physics, as the host judges them.

import { describe, expect, test } from 'vitest';
import { parseGameLink } from '../../../src/files/link';
import { checkSave, saveOf } from '../../../src/files/save';
import { lastOneStanding as game } from '../../../src/games/last-one-standing/game';
import { HANDICAPS } from '../../../src/hands/handicaps';
import { playGame } from '../../../src/lab/games/play';
import { createMatch } from '../../../src/match/engine/match';
import { finishTowerAction } from '../../../src/match/engine/play-out';
import { seatFor } from '../../../src/match/seat';
import { PRESETS } from '../../../src/physics/presets';
import { ticksIn } from '../../../src/physics/units';
import { screenOf } from '../../match/clients';
import { stack } from '../../match/matches';

const setupOf = (seats, more = {}) => ({
  game: 'last-one-standing',
  seats,
  preset: PRESETS.standard,
  first: 0,
  seed: 1,
  ...more,
});

/** A person against a bot, who has just drawn this card. So many such deals are passed over. */
function holding(card, help = {}, skipped = 0) {
  for (let seed = 0; ; seed++) {
    const seats = [{ ...seatFor('human'), ...help }, seatFor('novice')];
    const match = createMatch(game, setupOf(seats, { seed }));
    match.play({ type: 'draw', seat: 0 });
    if (match.view(0).card === card && skipped-- === 0) return match;
  }
}

const motionOf = (match) => match.store.getState().towerAction.motion;
const lastMove = (match) => match.store.getState().moves.at(-1);
const throughFile = (match) => checkSave(JSON.parse(JSON.stringify(saveOf(match))));
const MIDDLE = { x: 0, z: 0 };

test('Upright stands the block on its edge, whatever the controls ask', () => {
  const topOf = (card) => stack(holding(card), MIDDLE).tower.at(-1)[1];
  expect(topOf('upright') - topOf('plain')).toBeCloseTo(0.2, 2);
});

test('Wind doubles the sway, and Calm takes it away', () => {
  const [plain, wind, calm] = ['plain', 'wind', 'calm'].map(
    (card) => motionOf(holding(card)).held.widestSway,
  );
  expect([wind / plain, calm]).toEqual([2, 0]);
});

describe('against the clock', () => {
  /** For how long the host lets a person hover, from their first touch of the controls. */
  function ticksHeld(match) {
    const [screen, motion] = [screenOf(match), motionOf(match)];
    let ticks = 0;
    for (; motion.held; ticks++) screen.tick({ ...motion.held.controls, aim: MIDDLE });
    return ticks;
  }

  test('the time runs only from the first touch, and then the host lets go', () => {
    const match = holding('clock');
    for (let tick = 0; tick < ticksIn(6); tick++) match.tick();
    expect(ticksHeld(match)).toBe(ticksIn(5));
  });

  test('a handicap gives longer', () => {
    expect(ticksHeld(holding('clock', { handicap: HANDICAPS.fair }))).toBe(ticksIn(6.25));
  });

  test('a reload gives no time back', async () => {
    const match = holding('clock');
    const motion = motionOf(match);
    match.tick();
    while (motion.held.ticksLeft > ticksIn(2) + 1) {
      match.tick({ ...motion.held.controls, aim: MIDDLE });
    }
    const { setup, record } = await throughFile(match);
    expect(motionOf(createMatch(game, setup, record)).held.ticksLeft).toBe(motion.held.ticksLeft);
  });

  test.each([0, 1, 2, 3, 4])('three keys a second can aim, and land in the calm: %i', (deal) => {
    const match = holding('clock', {}, deal);
    const motion = motionOf(match);
    let { controls } = motion.held;
    const tick = (change = {}) => match.tick((controls = { ...controls, ...change }));
    for (const axis of ['x', 'z']) {
      while (Math.abs(controls.aim[axis]) > 0.05) {
        const aim = { ...controls.aim };
        aim[axis] -= 0.1 * Math.sign(aim[axis]);
        for (let ticks = 0; ticks < ticksIn(1 / 3); ticks++) tick({ aim });
      }
    }
    while (motion.held.ticksToCalm !== motion.held.ticksToTouch) tick();
    while (motion.held.gap > 0) tick({ grip: 'lower' });
    tick({ grip: 'release' });
    finishTowerAction(match);
    expect(lastMove(match).outcome).toBe('stood');
  });

  test('an assisted seat has all the time that it wants to choose', () => {
    const match = holding('clock', { hand: 'regular' });
    for (let tick = 0; tick < ticksIn(6); tick++) match.tick();
    match.choosePlacing({ mending: 0 });
    finishTowerAction(match);
    expect(lastMove(match).outcome).toBe('stood');
  });
});

describe('a hint that is played', () => {
  test('has a simulated hand place that one block, through a reload, and counts as help', async () => {
    const match = holding('two');
    screenOf(match).choosePlacing({ mending: 0 });
    const { setup, record } = await throughFile(match);
    const reopened = createMatch(game, setup, record);
    for (const each of [match, reopened]) finishTowerAction(each);
    expect(lastMove(match).outcome).toBe('stood');
    expect(lastMove(reopened)).toEqual(lastMove(match));
    expect(match.store.getState().towerAction).toMatchObject({ block: 2, hand: null });
    expect(setup.helped).toEqual([0]);
  });

  test('cannot catch a block that has been let go', () => {
    const match = holding('plain');
    stack(match, { x: 1.1, z: 0 }, ({ held }) => !held);
    const screen = screenOf(match);
    screen.choosePlacing({ mending: 0 });
    expect(screen.told().refusal).toEqual({ reason: 'not-your-block' });
  });
});

test.each([
  ['random', {}],
  ['learner,casual,expert,novice,regular,random', {}],
  ['expert,novice', { blocks: 'cube', together: 9, lives: 2 }],
])('bots finish a game that is counted and replays: %s', async (levels, choices) => {
  const seats = levels.split(',').map((level) => seatFor(level));
  const { match, result } = await playGame(setupOf(seats, { choices }), 'odds');
  const blocks = match.store.getState().moves.filter(({ type }) => type === 'stack');
  expect(result.blocks).toBe(blocks.length);
  expect(Object.values(result.causes).reduce((a, b) => a + b)).toBe(result.collapses);
  expect(match.towerSettings.shape).toBe(choices.blocks ?? 'hex');
  expect(await throughFile(match)).toMatchObject({ replays: true });
});

describe('a link', () => {
  const read = (rest) => parseGameLink(new URLSearchParams(`game=last-one-standing&${rest}`));

  test('chooses the form, the lives and the blocks', () => {
    expect(read('together').choices).toEqual({ together: 10 });
    expect(read('together=9&lives=1&blocks=cube').choices).toEqual({
      together: 9,
      lives: 1,
      blocks: 'cube',
    });
  });

  test('is refused with its cause', () => {
    expect(() => read('lives=0')).toThrow(/lives.*1.*5/);
    expect(() => read('blocks=cube&preset=all-upright')).toThrow(/all-upright.*cube/);
    expect(() => read(`seats=${Array(7).fill('human')}`)).toThrow(/1.*6/);
  });
});
