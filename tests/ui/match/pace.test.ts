import { expect, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { measuredPace, recordPace } from '../../../src/storage/pace';
import { minutesFor } from '../../../src/ui/games/carbon/set-up/minutes';
import { PaceMeter } from '../../../src/ui/match/pace-meter';
import { setupFor } from '../../staged-games';

const setup = setupFor(['human', 'regular']);

/** Each step is the seconds that pass, and whose move then comes. The person has the first. */
function timed(steps, movesMade = 0) {
  const store = createStore(() => ({ setup, movesMade, waitsFor: null, deciding: 0 }));
  const report = vi.fn();
  let now = 0;
  new PaceMeter(store).run(report, () => now);
  for (const [index, [seconds, deciding]] of steps.entries()) {
    now += seconds * 1000;
    const result = index === steps.length - 1 ? { turns: 10 } : null;
    store.setState({ deciding, result, movesMade: movesMade + index + 1 });
  }
  return report.mock.calls;
}

// prettier-ignore
const STEPS = [[20, null], [7, 0], [3600, null]];

test('the meter times people and not bots, and a break counts for little', () => {
  expect(timed(STEPS)).toEqual([[20 + 90, 10]]);
});

test('a game that was carried on counts for the part that was seen, if that is half', () => {
  expect(timed(STEPS, 3)).toEqual([[110, 5]]);
  expect(timed(STEPS, 4)).toEqual([]);
});

test('the last five tower games are kept, as seconds for a person’s turn', () => {
  for (let game = 1; game <= 6; game++) recordPace(setup, 50 * game, 10);
  recordPace({ ...setup, game: 'reactor-99' }, 1, 1);
  recordPace({ ...setup, choices: { scenario: {} } }, 1, 1);
  recordPace(setupFor(['novice', 'novice']), 1, 1);
  const { games } = measuredPace.getState();
  expect(games.map(({ seconds }) => seconds)).toEqual([20, 30, 40, 50, 60]);
});

test('minutes follow the middle measured pace, the variant and who is playing', () => {
  const table = { game: 'power-on', quick: false, curtain: true };
  const family = { people: 3, bots: 0, speed: 'normal' };
  const at = (...paces) => paces.map((seconds) => ({ ...table, seconds }));
  const estimate = minutesFor(table, family, []);

  expect(minutesFor(table, family, at(1, 120, 900))).toBe(minutesFor(table, family, at(120)));
  expect(minutesFor(table, family, at(120)) / minutesFor(table, family, at(60))).toBeCloseTo(2, 1);
  expect(minutesFor({ ...table, quick: true }, family, [])).toBeLessThan(estimate);
  expect(minutesFor({ ...table, curtain: false }, family, [])).toBeLessThan(estimate);
  expect(minutesFor(table, { ...family, people: 1, bots: 2 }, [])).toBeLessThan(estimate);
});
