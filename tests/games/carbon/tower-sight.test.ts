import { expect, test } from 'vitest';
import { stackByOdds } from '../../../src/match/engine/by-odds';
import { playNext } from '../../../src/match/engine/play-out';
import { seatRisks } from '../../../src/match/engine/seat-risk';
import { matchOf } from '../../match/matches';

/** Each block that the expert of the first seat stacks in some games, with what it knew. */
async function expertsBlocks(games) {
  const blocks = [];
  for (let seed = 1; seed <= games; seed++) {
    const match = matchOf({ players: ['expert', 'regular'], seed }, stackByOdds);
    const risks = seatRisks(match.rules, () => match.setup);
    for (let now = match.store.getState(); !now.result; now = match.store.getState()) {
      if (now.towerAction?.seat === 0) {
        const { placing, block, of } = now.towerAction;
        const [chosen, steady] = [placing, { mending: 1 }].map((each) =>
          risks.handingOn(now, 0, each),
        );
        blocks.push({
          placing,
          chosen,
          steady,
          isLast: block === of && now.state.turn.actions.length === 3,
        });
      }
      await playNext(match);
    }
  }
  return blocks;
}

test('the expert steadies the tower for itself, and sets traps only for the next player', async () => {
  const blocks = await expertsBlocks(4);
  const isTrap = ({ placing }) => placing.mending < 0 || placing.face === 'upright';
  const traps = blocks.filter(isTrap);
  expect(traps.length).toBeGreaterThan(2);
  expect(traps.every(({ isLast }) => isLast)).toBe(true);
  expect(blocks.filter(({ isLast }) => !isLast).map(({ placing }) => placing.mending)).toContain(1);
  const forRival = (run) => traps.reduce((sum, trap) => sum + trap[run][1] + trap[run][2], 0);
  expect(forRival('chosen')).toBeGreaterThan(1.5 * forRival('steady'));
});
