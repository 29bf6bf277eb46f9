import { describe, expect, test } from 'vitest';
import { HANDICAPS } from '../../src/hands/handicaps';
import { profileOf } from '../../src/hands/profile';
import { rate } from '../../src/lab/statistics';
import { nextAttempt, playToVerdict } from '../../src/lab/trial';
import { orientation } from '../../src/physics/block';
import { GENTLE_DROP, letGo } from '../../src/physics/let-go';
import { NO_HANDICAP, settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';
import { startingTower } from '../../src/physics/starting-tower';
import { joints } from '../../src/physics/statics';
import { Column } from '../../src/risk/column';
import { readTower } from '../../src/risk/reading';
import { blockRisks } from '../../src/risk/risk';
import { chanceToStand } from '../../src/risk/runs';
import { stanceOf } from '../../src/risk/stance';

const HEX = {
  ...settingsFor(PRESETS.standard, 'hex'),
  start: ['upright', 'upright', 'upright'],
  tableSoftness: 0.16,
};
const REGULAR = profileOf('regular');

/** The starting blocks, and flat ones laid gently at these distances along x. */
function towerOf(offsets, settings = HEX) {
  return offsets.reduce((tower, x) => {
    const block = { x, z: 0, yaw: 0, face: 'flat', drop: GENTLE_DROP, vx: 0 };
    return letGo(settings, tower, block).world.poses;
  }, startingTower(settings));
}

const STRAIGHT = towerOf(Array(7).fill(0));
const LEANING = towerOf(Array(7).fill(0.26));
const riskOn = (tower, hand = REGULAR, settings = HEX) =>
  blockRisks(settings, tower, [{ hand }])[0];

describe('the column', () => {
  test('has the margins of statics, for any faces and yaws', () => {
    const rigid = { ...HEX, tableSoftness: 0 };
    const tower = [
      [0, 0.5, 0, ...orientation('upright', 0)],
      [0.1, 1.3, -0.05, ...orientation('flat', 20)],
      [0.05, 2.1, 0.12, ...orientation('upright', 70)],
    ];
    const column = new Column(rigid, tower);
    for (const { block, centre, margin } of joints(rigid, tower)) {
      expect(column.marginAt(block, centre.x, centre.z)).toBeCloseTo(margin, 9);
    }
  });

  test('leans on a soft table as the physics does', () => {
    const column = new Column(HEX, LEANING.slice(0, 3));
    const { tiltX, x } = new Column(HEX, LEANING);
    for (let block = 3; block < LEANING.length; block++) {
      column.add(x[block] + column.tiltX * column.floor(), 0, stanceOf(HEX, LEANING[block]));
    }
    expect(tiltX).toBeGreaterThan(0.01);
    expect(column.tiltX / tiltX).toBeCloseTo(1, 1);
    expect(new Column(HEX, column.poses).tiltX).toBeCloseTo(column.tiltX, 4);
  });
});

describe('the risk of the next block', () => {
  test('is far higher on a tower that leans than on a straight one as tall', () => {
    expect(riskOn(STRAIGHT)).toBeLessThan(0.05);
    expect(riskOn(LEANING)).toBeGreaterThan(0.4);
  });

  test('falls with skill and with help', () => {
    const [novice, regular, expert] = ['novice', 'regular', 'expert'].map((level) =>
      riskOn(LEANING, profileOf(level)),
    );
    expect(novice).toBeGreaterThan(expert);
    expect(regular).toBeGreaterThan(expert);
    expect(riskOn(LEANING, profileOf('regular', HANDICAPS.strong))).toBeLessThan(regular - 0.1);
  });

  const THIN = { ...HEX, thickness: 0.3, friction: 0.27 };
  test.each([
    ['a straight tower', HEX, STRAIGHT, 'regular', NO_HANDICAP],
    ['a leaning one', HEX, LEANING, 'regular', NO_HANDICAP],
    [
      'an own preset, with help',
      THIN,
      towerOf([0.1, 0.1, 0.1, 0.1], THIN),
      'novice',
      HANDICAPS.light,
    ],
  ])('is what happens in the physics, on %s', (_, settings, tower, hand, handicap) => {
    const verdicts = Array.from({ length: 50 }, (_, trial) =>
      playToVerdict(nextAttempt({ settings, hand, handicap, seed: 5 }, trial, tower)),
    );
    const fell = rate(verdicts.filter(({ why }) => why).length, verdicts.length);
    const risk = riskOn(tower, profileOf(hand, handicap), settings);
    expect(risk).toBeGreaterThan(fell.low);
    expect(risk).toBeLessThan(fell.high);
  });
});

describe('a choice of spot', () => {
  const tower = towerOf(Array(7).fill(0.13));
  const run = (placing) => blockRisks(HEX, tower, [{ hand: REGULAR, placing }, { hand: REGULAR }]);

  test('is shown against the lean for steadying, and with it for a trap', () => {
    const { lean, steady, nasty } = readTower(HEX, tower);
    expect(lean.x).toBeGreaterThan(0);
    expect(steady.x).toBeLessThan(tower.at(-1)[0] - 0.1);
    expect(nasty.x).toBeGreaterThan(tower.at(-1)[0] + 0.1);
  });

  test('changes the risk of the block after it, and a trap costs its setter too', () => {
    const [steady, usual, nasty] = [1, 0, -1].map((mending) => run({ mending }));
    expect(steady[1]).toBeLessThan(usual[1]);
    expect(nasty[1]).toBeGreaterThan(usual[1] + 0.1);
    expect(nasty[0]).toBeGreaterThan(usual[0]);
    expect(run({ face: 'upright' })[1]).toBeGreaterThan(1.5 * usual[1]);
  });

  test('past the edge is a sure fall', () => {
    expect(run({ aim: { x: 1.1, z: 0 } })[0]).toBeGreaterThan(0.97);
  });
});

test('a run goes on from 12 blocks after the 24th', () => {
  const gentle = settingsFor(PRESETS.gentle, 'hex');
  const tall = startingTower({ ...gentle, start: Array(23).fill('flat') });
  const [last, afterTheCut] = blockRisks(
    gentle,
    tall,
    Array(2).fill({ hand: profileOf('novice') }),
  );
  expect(afterTheCut).toBeLessThan(last / 2);
});

test('the risks of several blocks compound, and the last one known stands for any beyond it', () => {
  expect(chanceToStand([0.2, 0.5], 0)).toBe(1);
  expect(chanceToStand([0.2, 0.5], 3)).toBeCloseTo(0.2);
  expect(chanceToStand([0.2, 0.5], 1, 1)).toBeCloseTo(0.5);
});
