import { describe, expect, test } from 'vitest';
import { everyLine } from '../../../scripts/record-challenges/every-line';
import { playAssisted } from '../../../scripts/record-challenges/recording';
import { checkSave, saveOf } from '../../../src/files/save';
import { CATALOGUE } from '../../../src/games/catalogue';
import { createMatch } from '../../../src/match/engine/match';
import { seatFor } from '../../../src/match/seat';
import { Jolt } from '../../../src/physics/jolt';
import { CHALLENGES, challengeSetup } from '../../../src/solo/challenges/challenges';
import { medalsOf } from '../../../src/solo/challenges/medals';
import { CHALLENGE_IDS, medalCount, nextChallenge } from '../../../src/solo/challenges/order';
import { kindOf } from '../../../src/solo/scenario';
import recordings from './recorded-games.json';

const ofKind = (kind) => CHALLENGE_IDS.filter((id) => kindOf(CHALLENGES[id].scenario) === kind);

async function begun(id, seed = 1) {
  const setup = challengeSetup(id, seatFor('human'), seed);
  return createMatch(await CATALOGUE[setup.game].load(), setup);
}

test('every challenge is in the order once, and there are at least 8 of each kind', () => {
  expect(CHALLENGE_IDS.toSorted()).toEqual(Object.keys(CHALLENGES).toSorted());
  for (const kind of ['stacking', 'turn', 'game']) {
    expect(ofKind(kind).length).toBeGreaterThanOrEqual(8);
  }
});

// After a change to a challenge, the rules or the physics: npm run record:challenges -- ID
test.each(CHALLENGE_IDS)('an assisted seat’s recorded game wins gold in %s', async (id) => {
  const steps = recordings[id].steps.split('; ');
  const match = await playAssisted(id, recordings[id].seed, () => steps.shift());
  expect(steps).toEqual([]);
  expect(medalsOf(match)).toBe(3);

  const { setup, record } = await checkSave(JSON.parse(JSON.stringify(saveOf(match))));
  expect(medalsOf(createMatch(match.game, setup, record))).toBe(3);
});

test.each(CHALLENGE_IDS)('%s has one deal under any seed, and a tower that stands', async (id) => {
  const [match, other] = await Promise.all([begun(id, 1), begun(id, 2)]);
  const seen = (each) => ({ view: each.view(0), deck: each.store.getState().state.deck });
  expect(seen(match)).toEqual(seen(other));

  const { tower } = match.store.getState();
  const rest = new Jolt({ settings: match.towerSettings, tower, strength: 0, bearing: 0 });
  while (!rest.verdict) rest.step();
  expect(rest.verdict.outcome).toBe('stood');
});

test.each(ofKind('turn'))(
  'in %s each medal has a line of play, and none beats gold',
  async (id) => {
    const { rules, store } = await begun(id);
    const [[, stars], [, silver], [, gold]] = CHALLENGES[id].goal;
    const lines = everyLine(rules, store.getState().state);
    const blocks = lines.filter((line) => line.stars >= stars).map((line) => line.blocks);
    expect(Math.min(...blocks)).toBe(gold);
    expect(blocks).toContain(silver);
    expect(Math.max(...blocks)).toBeGreaterThan(silver);

    // With no plant run, there is no medal.
    const idle = lines.filter(({ moves }) => moves.every(({ type }) => type !== 'activate'));
    expect(Math.max(...idle.map((line) => line.stars))).toBeLessThan(stars);
  },
);

describe('the next challenge', () => {
  const [first, second, third] = CHALLENGE_IDS;
  const all = (medals) => Object.fromEntries(CHALLENGE_IDS.map((id) => [id, medals]));

  test('is the first without a medal, from the one just played', () => {
    expect(nextChallenge({})).toBe(first);
    expect(nextChallenge({ [first]: 1, [third]: 2 })).toBe(second);
    expect(nextChallenge({}, second)).toBe(third);
    expect(nextChallenge({}, CHALLENGE_IDS.at(-1))).toBe(first);
  });

  test('is one without gold once all have a medal, and then there is none', () => {
    expect(nextChallenge({ ...all(3), [third]: 2 })).toBe(third);
    expect(nextChallenge({ ...all(3), [third]: 2 }, third)).toBeNull();
    expect(nextChallenge(all(3))).toBeNull();
  });
});

test('only the medals of known challenges are counted', () => {
  expect(medalCount({ smog: 2, gone: 3 })).toEqual({ won: 2, of: 3 * CHALLENGE_IDS.length });
});
