import { expect, test } from 'vitest';
import { compare } from '../../../../src/lab/games/compare';
import { findingsOf } from '../../../../src/ui/workshop/games/findings';
import { CARDS, madeUpGames, sideOf } from '../../../lab/games/made-up-games';

const cards = [...CARDS, 'Blackout'];
const NAMES = new Map(cards.map((name) => [name, { name }]));

test('the sentences name the side that has more, the card that is new, and what may be chance', () => {
  const longer = sideOf(madeUpGames(1, 100, { longer: 5, cards }), cards);
  const findings = findingsOf(compare([longer, sideOf(madeUpGames(2, 100))]), NAMES);
  expect(findings.differences).toEqual([
    expect.stringMatching(/^Games last longer in A: (29|30)\.\d turns, against 2[45]\.\d\.$/),
  ]);
  expect(findings.newCards).toEqual([
    expect.stringMatching(/^Only A has Blackout, which is used [56]/),
  ]);
  expect(findings.doubts[0]).toMatch(/^Collapses a game: .* in A, and .* in B\. Chance could/);
});

test('a handful of games proves nothing, however far apart', () => {
  const sides = [0, 50].map((longer) => sideOf(madeUpGames(1, 10, { longer })));
  expect(findingsOf(compare(sides), NAMES)).toMatchObject({
    differences: [],
    doubts: [expect.stringContaining('fewer than 20 games')],
  });
});
