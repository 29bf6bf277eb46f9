import { describe, expect, test } from 'vitest';
import { checkSave, saveOf } from '../../../src/files/save';
import { CATALOGUE, TOWER_GAME_IDS } from '../../../src/games/catalogue';
import { openingRecord } from '../../../src/match/engine/opening';
import { pick } from '../../../src/rules/core/random';
import { setupFor, stagedGame } from '../../staged-games';

const PLAYERS = ['human', 'human', 'human'];

/** Changes the table's option at every other discard, and passes now and then where it may. */
function restless(moves, { viewer: seat, phase, discardsWait, terms }, random) {
  const extra = {
    discarding: moves.map(() => ({ type: 'set-discards-wait', seat, on: !discardsWait })),
    action: terms.mayPass ? [{ type: 'pass', seat }] : [],
  };
  return pick(random, [...moves, ...(extra[phase.step] ?? [])]);
}

describe.each(TOWER_GAME_IDS)('in %s', (game) => {
  test('the chosen seat starts, and a seed shuffles the same decks whoever does', async () => {
    const loaded = await CATALOGUE[game].load();
    const dealt = (first) => openingRecord(loaded, { ...setupFor(PLAYERS, 7, game), first }).state;
    const byLot = dealt(undefined);
    for (const first of PLAYERS.keys()) {
      expect(dealt(first)).toMatchObject({ first, turn: { seat: first }, deck: byLot.deck });
    }
    expect(dealt(byLot.first)).toEqual(byLot);
    expect(() => dealt(3)).toThrow('no seat 3');
  });

  test('a save replays a chosen first seat, passes and changes of the discard option', async () => {
    const played = stagedGame(PLAYERS, (view) => view.phase.step === 'over' && view.collapses > 3, {
      game,
      choose: restless,
      table: { first: 2 },
      fallsAt: 7,
    });
    const { record, replays } = await checkSave(JSON.parse(JSON.stringify(saveOf(played))));
    const settings = record.moves.filter(({ type }) => type === 'set-discards-wait');
    expect(new Set(settings.map(({ on }) => on))).toEqual(new Set([true, false]));
    expect(record.moves.some(({ type }) => type === 'pass')).toBe(game === 'power-on');
    expect(replays).toBe(true);
  });
});
