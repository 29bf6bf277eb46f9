import { expect, test } from 'vitest';
import { createRandom, pick } from '../../../../src/rules/core/random';
import { guide } from '../../../../src/ui/games/power-play/guide/guide';
import { playGuideText as text } from '../../../../src/ui/games/power-play/words/guide';
import { LEARNER } from '../../../../src/ui/kit/guide';
import { shortcomingsOf, walk } from './guide-walk';

test('a learner who follows the pointer is taught everything, and it all goes well', async () => {
  const remedy = 'If the cards or the novice have changed, run scripts/find-guide-deal.ts';
  expect(await shortcomingsOf(guide), remedy).toEqual([]);
});

test('whatever is dealt and played, the guide shows the scoring and ends with the round', async () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = createRandom(seed);
    const dealt = seed % 2 === 0 ? guide : { ...guide, setup: { ...guide.setup, seed } };
    const { match, titles } = await walk(dealt, (moves) => pick(random, moves));
    expect(titles).toEqual(
      expect.arrayContaining(Object.values(text.roundEnd).map(({ title }) => title)),
    );
    expect(match.view(LEARNER).round).toBe(2);
  }
});
