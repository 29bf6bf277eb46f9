import * as v from 'valibot';
import { expect, test } from 'vitest';
import { SKILLS } from '../../src/hands/skill';
import { LAB_WORK, mergeLabWork } from '../../src/storage/lab-work';

const draft = (code, changedAt) => ({ code, shape: 'hex', changedAt });
const hand = (measuredAt) => ({
  shape: 'cube',
  blocks: 12,
  skill: SKILLS.novice,
  releases: [],
  measuredAt,
});

test('a damaged draft, hand or set-up does not cost the rest', () => {
  const stored = {
    drafts: [draft('1.WyJ', 2), null, draft('harder', 1)],
    hand: { skill: 7 },
    setUps: { games: 3 },
  };
  expect(v.parse(LAB_WORK, stored)).toEqual({
    version: 1,
    drafts: [draft('harder', 1)],
    hand: null,
    setUps: null,
  });
});

test('a hand that was kept with its advice, and without its blocks, still opens', () => {
  const { releases: _none, ...measured } = hand(5);
  const stored = { hand: { ...measured, advice: { preset: 'easier', handicap: 'fair' } } };
  expect(v.parse(LAB_WORK, stored).hand).toEqual(hand(5));
});

test('a restore keeps the drafts of both and the later hand, and twice is the same as once', () => {
  const here = { version: 1, drafts: [draft('harder', 2)], hand: hand(5) };
  const restored = { version: 1, drafts: [draft('easier', 3), draft('harder', 1)], hand: hand(4) };
  const merged = mergeLabWork(here, restored);
  expect(merged).toEqual({ ...here, drafts: [draft('easier', 3), draft('harder', 2)] });
  expect(mergeLabWork(merged, restored)).toEqual(merged);
  expect(mergeLabWork(restored, here).hand).toEqual(hand(5));
});
