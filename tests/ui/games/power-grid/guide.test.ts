import { expect, test } from 'vitest';
import { playBotMove, playNext } from '../../../../src/match/engine/play-out';
import { createRandom, pick } from '../../../../src/rules/core/random';
import { guide } from '../../../../src/ui/games/power-grid/guide/guide';
import { gridRulesText } from '../../../../src/ui/games/power-grid/words/rules';
import { LEARNER, lessonDue } from '../../../../src/ui/kit/guide';
import { beginPractice } from '../../guide/practice';

test('the learner picks first, and whatever they play is taught each phase of one round', async () => {
  const { goal, pick: plant, fuel, city, fire, order } = gridRulesText.guide;
  const taught = [goal, plant, fuel, city, fire, order].map(({ title }) => title);
  for (let seed = 0; seed < 10; seed++) {
    const random = createRandom(seed);
    const match = beginPractice(guide);
    const titles = new Set();
    for (let passed = 0; ;) {
      const moment = match.moment();
      const due = lessonDue(guide, moment, passed);
      const card = guide.lessons[due]?.card(moment);
      if (!card) break;
      titles.add(card.title);
      if (card.toRead) passed = due + 1;
      else if (match.store.getState().pending[0].by !== LEARNER) await playNext(match);
      else playBotMove(match, pick(random, match.rules.moves(moment.view)));
    }
    expect([...titles].filter((title) => taught.includes(title))).toEqual(taught);
    expect(match.view(LEARNER)).toMatchObject({ first: LEARNER, round: 2 });
  }
});

test('a learner who spends everything on a plant is told so, and pointed at a button that is there', async () => {
  const { noFuel, noCity, noPower } = gridRulesText.guide;
  const match = beginPractice(guide);
  match.play({ type: 'choose', seat: LEARNER, plant: 4 });
  match.play({ type: 'bid', seat: LEARNER, amount: 50 });
  const cards = [];
  while (match.view(LEARNER).round === 1) {
    const moment = match.moment();
    if (match.store.getState().pending[0].by === LEARNER) {
      cards.push(guide.lessons[lessonDue(guide, moment, 0)].card(moment));
      playBotMove(match, match.rules.moves(moment.view)[0]);
    } else await playNext(match);
  }
  expect(cards).toMatchObject([noFuel, noCity, noPower]);
  for (const { points } of cards) expect(points[0]).toContain("[data-part='confirm']");
});
