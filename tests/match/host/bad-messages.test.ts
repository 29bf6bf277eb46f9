import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOGUE, GAME_IDS } from '../../../src/games/catalogue';
import { stackByOdds } from '../../../src/match/engine/by-odds';
import { createMatch } from '../../../src/match/engine/match';
import { createHost } from '../../../src/match/host/host';
import { LONGEST_MESSAGE } from '../../../src/match/protocol';
import { seatFor } from '../../../src/match/seat';
import { PRESETS } from '../../../src/physics/presets';
import { createRandom, pick } from '../../../src/rules/core/random';
import { join } from '../clients';

const SEATS = [0, 1, 2];
const STEPS = 120;
const TYPES = ['play', 'undo', 'place', 'controls', 'help', 'pace', 'hint', 'clear-wreck'];
/** Values that no field of any move may have, or that name nothing in any game. */
const NONSENSE = [null, -1, 1.5, 1e15, 1e300, 'no-such-thing', '__proto__', [[]], { a: 1 }];

/** Three people, each at a screen of their own. */
async function tableOf(id, seed) {
  const seats = SEATS.map(() => seatFor('human'));
  const setup = { game: id, seats, preset: PRESETS.standard, seed };
  const match = createMatch(await CATALOGUE[id].load(), setup, undefined, stackByOdds);
  const host = createHost(match);
  return { match, screens: SEATS.map((seat) => join(host, match.rules, [seat])) };
}

function leavesOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.keys(value).flatMap((key) => leavesOf(value[key], [...path, key]))];
}

function withValue(original, [key, ...deeper], value) {
  if (key === undefined) return value;
  const copy = structuredClone(original);
  copy[key] = withValue(copy[key], deeper, value);
  return copy;
}

const noise = fc.oneof(
  fc.string(),
  fc.json(),
  fc.record({ type: fc.constantFrom(...TYPES), junk: fc.jsonValue() }).map(JSON.stringify),
  fc
    .record({ type: fc.constant('play'), version: fc.nat(200), moves: fc.array(fc.jsonValue()) })
    .map(JSON.stringify),
);

describe.each(GAME_IDS)('in %s', (id) => {
  test.each([1, 2])('every bad message is refused, and changes nothing: seed %i', async (seed) => {
    const { match, screens } = await tableOf(id, seed);
    const random = createRandom(seed);
    const noises = fc.sample(noise, { seed, numRuns: STEPS * 2 });
    const reasons = new Set();
    const sent = [];

    function expectRefused(screen, message) {
      const text = typeof message === 'string' ? message : JSON.stringify(message);
      const before = match.store.getState();
      const counts = screens.map(({ heard }) => heard.length + Number(heard === screen.heard));
      screen.write(text);
      const answer = JSON.parse(screen.heard.at(-1));
      expect(answer, text).toMatchObject({
        type: 'refused',
        refusal: { reason: expect.any(String) },
      });
      expect(screens.map(({ heard }) => heard.length)).toEqual(counts);
      expect(match.store.getState()).toBe(before);
      reasons.add(answer.refusal.reason);
    }

    for (let step = 0; step < STEPS && !match.store.getState().result; step++) {
      const { pending, towerAction } = match.store.getState();
      if (towerAction) {
        const stacker = screens[towerAction.seat];
        expectRefused(stacker, { type: 'controls', action: 1e9, from: 0, ticks: [null] });
        if (towerAction.fallen) stacker.clearWreck();
        else stacker.tick();
        continue;
      }
      const screen = screens[pending[0].by];
      const { version, view } = screen.told();
      const move = pick(random, match.rules.moves(view));
      const play = (...moves) => ({ type: 'play', version, moves });

      for (const text of noises.splice(0, 2)) expectRefused(screen, text);
      const place = pick(random, leavesOf(move));
      expectRefused(screen, play(withValue(move, place, pick(random, NONSENSE))));
      expectRefused(screen, play({ ...move, extra: true }));
      expectRefused(screen, play({ ...move, seat: 9 }));
      expectRefused(screen, play(move, { ...move, type: 'cheat' }));
      expectRefused(screen, { ...play(move), version: version + 1 });
      if (sent.length > 0) expectRefused(...pick(random, sent));
      for (const seat of SEATS.filter((each) => !pending.some(({ by }) => by === each))) {
        expectRefused(screens[seat], play(move));
        expectRefused(screens[seat], { type: 'undo', version });
        expectRefused(screens[seat], { type: 'hint', version });
        const own = { ...move, seat };
        // Standing orders may be given at any time.
        if (!['order', 'set-responses'].includes(own.type)) expectRefused(screens[seat], play(own));
      }

      screen.write(JSON.stringify(play(move)));
      expect(match.store.getState().moves.at(-1)).toEqual(move);
      sent.push([screen, play(move)]);
      expectRefused(screen, play(move));
    }
    expectRefused(screens[0], ' '.repeat(LONGEST_MESSAGE + 1));
    const expected = ['malformed', 'stale', 'not-your-seat', 'nothing-to-undo', 'too-long'];
    expect([...reasons]).toEqual(expect.arrayContaining(expected));
  });

  test('a move from a seat that is not at the table is refused by the match too', async () => {
    const { match } = await tableOf(id, 1);
    const [move] = match.rules.moves(match.view(match.store.getState().pending[0].by));
    expect(match.play({ ...move, seat: 9 })).toEqual({ reason: 'no-such-seat' });
  });
});
