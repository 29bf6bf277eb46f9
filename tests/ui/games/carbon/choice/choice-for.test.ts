import { expect, test } from 'vitest';
import { CATALOGUE, TOWER_GAME_IDS } from '../../../../../src/games/catalogue';
import { powerOn } from '../../../../../src/games/power-on/game';
import { createRandom } from '../../../../../src/rules/core/random';
import { choiceFor, proposalOf } from '../../../../../src/ui/games/carbon/choice/proposal';
import { hintText } from '../../../../../src/ui/games/carbon/words/hint';
import { powerOnWords as words } from '../../../../../src/ui/games/power-on/words/table';
import { nameSeats } from '../../../../../src/ui/kit/seats';
import { setupFor, stagedGame } from '../../../../staged-games';

const PLAYERS = ['human', 'regular'];

/** Each legal move at each choice of a whole game. */
async function everyMove(game) {
  const { rules } = await CATALOGUE[game].load();
  const met = [];
  stagedGame(
    PLAYERS,
    (view) => {
      met.push(...rules.moves(view).map((move) => ({ rules, view, move })));
      return view.phase.step === 'over';
    },
    { game },
  );
  return met;
}

test.each(TOWER_GAME_IDS)(
  'in %s, confirming what a hint picks up makes the hinted move',
  async (game) => {
    const moves = await everyMove(game);
    expect(moves.some(({ move }) => move.type === 'activate')).toBe(true);
    for (const { rules, view, move } of moves) {
      expect(proposalOf(rules, view, choiceFor(view, move)).moves[0]).toEqual(move);
    }
  },
);

test('every hint is one sentence, with the move and then its reason', async () => {
  const seats = nameSeats(setupFor(PLAYERS).seats);
  const towerRisk = { own: [0.02], next: [0.02], fresh: [0.02] };
  for (const { view } of (await everyMove('power-on')).filter((_, index) => index % 41 === 0)) {
    const line = hintText.given(powerOn.hint({ view, seen: [], towerRisk }, createRandom(1)), {
      view,
      seats,
      words,
    });
    expect(line).toMatch(/^[A-Z][^:]+: [^:]+\.$/);
    expect(line).not.toMatch(/undefined|NaN|\[object|block/);
  }
});
