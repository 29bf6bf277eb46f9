import { expect, test } from 'vitest';
import { JOBS } from '../../../src/cli/jobs';
import { SKILLS } from '../../../src/hands/skill';
import { countGame, kindsOf } from '../../../src/lab/games/count';
import { playAndCount, playGame } from '../../../src/lab/games/play';
import { sum } from '../../../src/lab/statistics';
import { seatFor } from '../../../src/match/seat';
import { PRESETS } from '../../../src/physics/presets';
import { DECK } from '../../../src/rules/power-failure/deck';

const seats = [seatFor('regular'), seatFor('regular')];
const TABLE = { game: 'power-failure', seats, preset: PRESETS.standard };

const counted = (changes) =>
  playAndCount({ table: { ...TABLE, ...changes }, tower: 'odds', seed: 7 }, 0);

test('a game of the Game Lab is the game of `simulate`', async () => {
  const { result } = await JOBS.playGame({ ...TABLE, seed: 7 }, 'odds', false);
  expect(await counted({})).toMatchObject(result);
});

test('every plant that stands and all the energy that was counted are accounted for', async () => {
  const { match } = await playGame({ ...TABLE, seed: 3 }, 'odds');
  const log = match.log(null);
  for (const [seat, { energy, used }] of countGame(match).seats.entries()) {
    const turns = log.filter((event) => event.type === 'energy-counted' && event.seat === seat);
    expect(sum(Object.values(energy))).toBe(sum(turns.map((turn) => turn.energy)));
    expect(energy.solar + energy.wind + energy.hydro).toBe(sum(turns.map(({ green }) => green)));
    const built = Object.entries(used).filter(([kind]) => kind.endsWith('-plant'));
    expect(sum(built.map(([, times]) => times))).toBe(match.view(null).players[seat].plants.length);
  }
});

test('the plants of a quick game and of a head start make energy, though nobody built them', async () => {
  const { seats: counts } = await counted({ choices: { quick: true, headStart: [3, 0] } });
  const { energy, used } = counts[0];
  expect(energy.hydro).toBeGreaterThan(0);
  expect(used['hydro-plant']).toBeUndefined();
  expect(Object.values(energy).every((made) => Number.isInteger(made) && made >= 0)).toBe(true);
  expect([...kindsOf(DECK).values()]).toEqual(expect.arrayContaining(Object.keys(used)));
});

test('on the odds, the preset and a copied hand both decide how often the tower falls', async () => {
  const skill = { ...SKILLS.novice, aimError: 0.3 };
  const [gentle, shaky, harder] = await Promise.all([
    counted({ preset: PRESETS.gentle }),
    counted({ preset: PRESETS.gentle, seats: seats.map((seat) => ({ ...seat, skill })) }),
    counted({ preset: PRESETS.harder }),
  ]);
  expect(shaky.collapses).toBeGreaterThan(gentle.collapses + 2);
  expect(harder.collapses).toBeGreaterThan(gentle.collapses + 2);
});

test('copies are one kind, an edited card keeps its kind, and an invented one has its own', () => {
  const [summit, copy] = DECK.actions.filter(({ id }) => id.startsWith('summit'));
  const tax = DECK.actions.find(({ id }) => id.startsWith('windfall-tax'));
  const edited = { ...summit, effects: tax.effects, id: 'summit-3' };
  const invented = { ...summit, name: 'Blackout', id: 'summit-4' };
  const kindsIn = (...actions) => [...kindsOf({ actions }).values()];
  expect(kindsIn(edited)).toEqual(kindsIn(summit));
  expect(kindsIn(invented)).not.toEqual(kindsIn(summit));
  expect(new Set(kindsIn(summit, copy, edited, invented)).size).toBe(3);
});
