import { describe, expect, test } from 'vitest';
import { profileOf } from '../../../src/hands/profile';
import { settingsFor } from '../../../src/physics/preset';
import { PRESETS } from '../../../src/physics/presets';
import { buildTower } from '../../../src/physics/scripted-tower';
import { startingTower } from '../../../src/physics/starting-tower';
import { middleOfTop } from '../../../src/physics/statics';
import { effectOf, oddsOf } from '../../../src/ui/stacking/block-risk';
import { stackingText } from '../../../src/ui/stacking/words/stacking';
import { script, STANDARD } from '../../physics/scenes';

const HAND = profileOf('regular');

describe.each([
  ['hex', 8],
  ['cube', 4],
])('on a %s tower that leans to +x', (shape, straight) => {
  const settings = { ...settingsFor(PRESETS.standard, shape), start: [] };
  const LEANING = [...Array(straight).fill(0), 0.1, 0.22, 0.32, 0.38];
  const built = (...more) =>
    buildTower(script([...LEANING.map((x) => ({ x })), ...more], settings)).poses;
  const withTop = (aside) => built({ x: LEANING.at(-1) + aside });
  const effect = (aside) => effectOf(settings, withTop(aside), HAND);

  test('an aim with the lean is riskier than one against it, for this block and the next', () => {
    const { x, z } = middleOfTop(settings, built());
    const [mended, trapped] = [-0.1, 0.3].map((aside) =>
      oddsOf(settings, built(), { hand: HAND }, { aim: { x: x + aside, z } }),
    );
    expect(trapped.next).toBeGreaterThan(mended.next + 0.05);
    expect(trapped.now).toBeGreaterThan(mended.now);
  });

  test('the next block’s risk is that of the next hand', () => {
    const next = (level) =>
      oddsOf(settings, built(), { hand: HAND, rival: { hand: profileOf(level) } }).next;
    expect(next('novice')).toBeGreaterThan(next('expert') + 0.05);
  });

  test('a block against the lean steadies it, one with it is worse, and height counts for nothing', () => {
    expect([-0.12, 0, 0.15].map((aside) => effect(aside).verdict)).toEqual([
      'steadier',
      'same',
      'worse',
    ]);
  });
});

test('an upright block is worse than a flat one, even dead centre', () => {
  const { poses } = buildTower(script([...Array(8).fill({}), { face: 'upright' }], STANDARD));
  expect(effectOf(STANDARD, poses, HAND)).toMatchObject({ verdict: 'worse', measure: 'risk' });
});

test('where the risk is too small to differ, the margin tells', () => {
  const settings = settingsFor(PRESETS.gentle, 'cube');
  const { poses } = buildTower(script([{}, { x: 0.1 }], settings));
  expect(stackingText.effect.size(effectOf(settings, poses, HAND))).toBe(
    '10% of a width less to spare than if centred',
  );
});

test('the starting blocks were nobody’s doing', () => {
  expect(effectOf(STANDARD, startingTower(STANDARD), HAND)).toBeNull();
});
