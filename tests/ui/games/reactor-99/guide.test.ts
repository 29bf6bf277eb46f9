import { expect, test } from 'vitest';
import { playBotMove, playNext } from '../../../../src/match/engine/play-out';
import { createRandom, pick } from '../../../../src/rules/core/random';
import { guide } from '../../../../src/ui/games/reactor-99/guide/guide';
import { reactorRulesText } from '../../../../src/ui/games/reactor-99/words/rules';
import { LEARNER, lessonDue } from '../../../../src/ui/kit/guide';
import { beginPractice } from '../../guide/practice';

/** Reads every card, and makes the move that `choose` picks. Gives the titles that were shown. */
async function follow(choose) {
  const match = beginPractice(guide);
  const titles = [];
  for (let passed = 0; ;) {
    const moment = match.moment();
    const due = lessonDue(guide, moment, passed);
    const card = guide.lessons[due]?.card(moment);
    if (!card) return { titles, view: moment.view };
    titles.push(card.title);
    const moves = match.rules.moves(moment.view);
    if (card.toRead) passed = due + 1;
    else if (moves.length === 0) await playNext(match);
    else playBotMove(match, choose(moves, card));
  }
}

test('a learner who plays what is pointed at is taught every lesson, and wins the round', async () => {
  const { titles, view } = await follow((moves, { points }) =>
    moves.findLast(({ card }) => points[0].includes(`'card-${card}'`)),
  );
  const { goal, number, spark, safe, redline, buck, watch, meltdown } = reactorRulesText.guide;
  expect(titles.filter((title) => title !== watch.title)).toEqual(
    [goal, number, spark, safe, redline, buck, meltdown].map(({ title }) => title),
  );
  expect(view.players.map(({ tokens }) => tokens)).toEqual([3, 2]);
  expect(view.first).toBe(LEARNER);
});

test('a learner who plays anything at all still reaches the meltdown', async () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = createRandom(seed);
    const { titles, view } = await follow((moves) => pick(random, moves));
    expect([titles.at(-1), view.round]).toEqual([reactorRulesText.guide.meltdown.title, 1]);
  }
});
