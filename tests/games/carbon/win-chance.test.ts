import { expect, test } from 'vitest';
import {
  cardFeatures,
  FEATURE_COUNT,
  fieldFeatures,
  FIRST_FEATURE,
  holdingsOf,
  reachFeatures,
} from '../../../src/games/carbon/bots/features';
import { gridOf } from '../../../src/games/carbon/bots/grid';
import { outlookOf } from '../../../src/games/carbon/bots/outlook';
import { planTurn } from '../../../src/games/carbon/bots/plan-turn';
import { EXPERT_WEIGHTS } from '../../../src/games/carbon/bots/weights';
import { winForesight } from '../../../src/games/carbon/bots/win-chance';
import NETWORK from '../../../src/games/carbon/bots/win-network.json';
import { judgeBy, logistic, partOf, scoreOf } from '../../../src/risk/network';
import { powerFailureRules as rules } from '../../../src/rules/power-failure/rules';
import { riskAt } from '../../rules/carbon/play-out';
import { CARDS } from '../../rules/carbon/table';
import { city, table } from '../../rules/power-failure/table';

const outlookAt = (view) => outlookOf(view, riskAt(view), EXPERT_WEIGHTS);

test('the features fill the trained network, each group from where it is said to begin', () => {
  const view = table().view();
  const outlook = outlookAt(view);
  const ranks = Array(2).fill({ stars: 0, cities: 0, auditBlocks: 0 });
  const field = { mover: 0, ranks, row: [], cityDeck: [], gaps: 0, tower: () => 1 };
  const holdings = holdingsOf(view, outlook, { grid: gridOf([]), hand: [], unseen: 0, offer: [] });
  const groups = {
    holdings: holdings.features,
    field: fieldFeatures(view, outlook, field, 0),
    reach: reachFeatures(outlook, holdings, field, 0),
  };
  let next = 0;
  for (const [name, features] of Object.entries(groups)) {
    expect(FIRST_FEATURE[name], name).toBe(next);
    next += features.length;
  }
  expect([NETWORK.inputs.length, FEATURE_COUNT]).toEqual([next, next]);
});

test('every kind of card is counted', () => {
  for (const card of CARDS) expect(Math.max(...cardFeatures([card])), card.id).toBeGreaterThan(0);
});

test('a score is the same from the features in parts as from all at once', () => {
  const features = NETWORK.inputs.map((_, index) => (index % 5) / 40);
  const parts = [
    partOf(NETWORK, 0, features.slice(0, 30)),
    partOf(NETWORK, 30, features.slice(30)),
  ];
  expect(logistic(scoreOf(NETWORK, parts))).toBeCloseTo(judgeBy(NETWORK)(features), 9);
});

function worthWith(position) {
  const game = table({ cityRow: [city(5, 3), city(7, 4), city(9, 5)], ...position });
  const view = game.view();
  const outlook = outlookAt(view);
  const foresight = winForesight({ rules, view, world: game.state }, outlook, EXPERT_WEIGHTS.win);
  return planTurn(view, outlook, foresight)[0].worth;
}

test.each([1, 2, 3])(
  'against %i, a game looks better ahead than level or behind any one',
  (count) => {
    const won = [city(12, 8)];
    const rivals = Array(count).fill({});
    expect(worthWith({ won, rivals })).toBeGreaterThan(worthWith({ rivals }));
    expect(worthWith({ rivals })).toBeGreaterThan(worthWith({ rivals: rivals.with(-1, { won }) }));
  },
);
