import { expect, test } from 'vitest';
import { SKILLS } from '../../src/hands/skill';
import { expectedHeight, levelled, presetFor, stepsOfHelp } from '../../src/lab/advice';
import { settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';

const STANDARD = settingsFor(PRESETS.standard, 'hex');
const person = (level, help = 'none') => ({ skill: SKILLS[level], help, isPerson: true });
const bot = (level) => ({ ...person(level), isPerson: false });
const helpOf = (hands) => hands.map(({ help }) => help);

test.each([
  ['gentle', 'novice', 21],
  ['easier', 'regular', 18],
  ['standard', 'novice', 10],
  ['standard', 'regular', 14],
  ['standard', 'expert', 17],
  ['harder', 'regular', 8],
])('on %s, the %s hand can expect within a block of the physics’ %i', (preset, level, median) => {
  const height = expectedHeight(settingsFor(PRESETS[preset], 'hex'), [person(level)]);
  expect(Math.abs(height - median)).toBeLessThan(1);
});

test.each([
  ['a beginner beside a regular', [person('novice'), person('regular')], ['fair', 'none']],
  ['a beginner beside an expert', [person('novice'), person('expert')], ['strong', 'none']],
  ['two beginners', [person('novice', 'strong'), person('novice')], ['none', 'none']],
  ['a regular against an expert bot', [person('regular'), bot('expert')], ['none', 'none']],
  ['a regular against a novice bot', [person('regular'), bot('novice')], ['none', 'none']],
])('help brings people level with the steadiest hand: %s', (_, hands, help) => {
  expect(helpOf(levelled(STANDARD, hands))).toEqual(help);
});

test('shakier hands are advised a gentler preset, and their help counts', () => {
  const hands = [person('novice'), person('novice', 'fair'), person('expert')];
  expect(hands.map((hand) => presetFor('cube', [hand]))).toEqual(['easier', 'standard', 'harder']);
});

test('more help goes first to the shakiest, to equals together, and never to a bot', () => {
  const hands = [person('novice', 'fair'), person('novice'), person('regular'), bot('novice')];
  const steps = stepsOfHelp(STANDARD, hands).map(helpOf);
  expect(steps.slice(0, 3)).toEqual([
    ['none', 'none', 'none', 'none'],
    ['light', 'light', 'none', 'none'],
    ['fair', 'fair', 'none', 'none'],
  ]);
  expect(steps.at(-1)).toEqual(['strong', 'strong', 'strong', 'none']);
});
