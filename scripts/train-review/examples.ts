import { BOT_LEVELS } from '../../src/games/bot';
import { abilitiesOf } from '../../src/games/carbon/review/prior';
import { actionsAhead, standingsIn } from '../../src/games/carbon/review/reviewer';
import { judgeMove } from '../../src/solo/review/decisions';
import { layOpen } from '../../src/solo/review/finished-game';
import { turnsOf } from '../../src/solo/review/turns';
import { played } from './tables';

/** One game's standings at the end of each turn but the last, and who won. */
export async function endingsOf(setup) {
  const finished = await played(setup);
  const game = await layOpen(finished);
  const { rules, reviewer, steps, riskAt } = game;
  const view = rules.view(steps[0].state, null);
  const standingsAfter = standingsIn(view);
  const endings = steps.slice(1, -1).flatMap((step, index) => {
    const before = steps[index].state;
    if (!reviewer.endsTurn(before, step)) return [];
    return [standingsAfter(before, step, riskAt(index + 1, before.turn.seat))];
  });
  const abilities = abilitiesOf(finished.setup.seats);
  return { abilities, endings, shares: finished.shares };
}

const JUDGED_EVERY = 5;

/** Some of one game's decisions: the chance that each was given, and that at the end of its turn. */
export async function decisionsOf(setup) {
  const game = await layOpen(await played(setup));
  const turns = turnsOf(game);
  return [...game.moves.keys()].flatMap((index) => {
    const move = index % JUDGED_EVERY === 0 && judgeMove(game, index);
    if (!move) return [];
    const { seat, chance } = move;
    const { view } = game.situationAt(index, seat);
    return {
      level: BOT_LEVELS.indexOf(game.setup.seats[seat].player),
      actions: actionsAhead(view),
      chance,
      atEnd: turns.find(({ to }) => index < to).after[seat],
    };
  });
}
