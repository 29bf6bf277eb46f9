import { expect, test } from 'vitest';
import { SKILLS } from '../../../src/hands/skill';
import { CHECK_GAMES, tuneTable, withStandIns } from '../../../src/lab/games/tune-table';
import { seatFor } from '../../../src/match/seat';
import { PRESETS } from '../../../src/physics/presets';
import { createRandom, nextFraction } from '../../../src/rules/core/random';

const FAMILY = {
  table: {
    game: 'power-failure',
    seats: [seatFor('human'), seatFor('human'), seatFor('novice')],
    preset: PRESETS.standard,
  },
  hands: [
    { skill: SKILLS.novice, help: 'none', isPerson: true },
    { skill: SKILLS.regular, help: 'none', isPerson: true },
    { skill: SKILLS.novice, help: 'none', isPerson: false },
  ],
  standIn: 'regular',
};

/** A law that tuning does not know: about 4 as the family comes, and from 0.5 to 9 over the dial. */
function meanOf({ preset: { hex }, seats }) {
  const strain = hex.sway + 12 * hex.swayPerBlock + hex.tableSoftness;
  const help = seats.reduce((total, { handicap }) => total + handicap.steadiness, 0);
  return 0.5 + 4 * strain ** 0.73 * (1 - help / 2.5);
}

async function play({ table, seed }, games) {
  const random = createRandom(seed);
  const collapses = () => meanOf(table) * (0.5 + nextFraction(random));
  return Array.from({ length: games }, () => ({ collapses: collapses() }));
}

const tuned = (collapses, adjust, player = play) =>
  tuneTable(FAMILY, { collapses, adjust, seed: 1 }, player);

test.each([1, 2, 6, 8])(
  'the tower is tuned to %i collapses, and the help is left alone',
  async (target) => {
    const answer = await tuned(target, 'tower');
    expect(answer).toMatchObject({ outcome: 'reached', hands: FAMILY.hands });
    expect(Math.abs(meanOf(withStandIns(answer)) - target)).toBeLessThan(0.5);
    expect(answer.table.preset.cube).toEqual(PRESETS.standard.cube);
  },
);

test('the help is tuned, and the tower is left alone', async () => {
  const answer = await tuned(3, 'help');
  expect(answer).toMatchObject({ outcome: 'reached', table: FAMILY.table });
  expect(Math.abs(meanOf(withStandIns(answer)) - 3)).toBeLessThan(0.5);
});

test.each([
  [12, 'tower', 9],
  [6, 'help', 4],
  [1, 'help', 2],
])(
  '%i collapses are out of reach of the %s, which gives about %i',
  async (target, adjust, nearest) => {
    const { outcome, collapses } = await tuned(target, adjust);
    expect([outcome, Math.round(collapses.value)]).toEqual(['out-of-reach', nearest]);
  },
);

test('the answer is checked on seeds of its own, and a check that disagrees is believed', async () => {
  const seeds = [];
  const answer = await tuned(2, 'tower', (series, games) => {
    seeds.push(series.seed);
    return games === CHECK_GAMES ? Array(games).fill({ collapses: 5 }) : play(series, games);
  });
  expect(new Set(seeds).size).toBe(seeds.length);
  expect(answer).toMatchObject({ outcome: 'missed', collapses: { value: 5 } });
});

test('table bumps are tuned in the physics', async () => {
  const preset = { ...PRESETS.standard, bumps: { chance: 0.1, strength: 0.2 } };
  const towers = new Set();
  await tuneTable(
    { ...FAMILY, table: { ...FAMILY.table, preset } },
    { collapses: 4, adjust: 'tower', seed: 1 },
    (series, games) => (towers.add(series.tower), play(series, games)),
  );
  expect([...towers]).toEqual(['physics']);
});
