import { expect, test } from 'vitest';
import { duelForesight } from '../../../src/bots/carbon/duel';
import {
  cardFeatures,
  duellistFeatures,
  fieldFeatures,
  FIRST_FEATURE,
} from '../../../src/bots/carbon/duel-features';
import NETWORK from '../../../src/bots/carbon/duel-network.json';
import { gridOf } from '../../../src/bots/carbon/grid';
import { partOf, scoreOf } from '../../../src/risk/network';
import { outlookOf } from '../../../src/bots/carbon/outlook';
import { planTurn } from '../../../src/bots/carbon/plan-turn';
import { EXPERT_WEIGHTS } from '../../../src/bots/carbon/weights';
import { riskAt } from '../../rules/carbon/play-out';
import { city, table } from '../../rules/carbon/power-failure/table';
import { CARDS } from '../../rules/carbon/table';

const outlookAt = (view) => outlookOf(view, riskAt(view), EXPERT_WEIGHTS);

test('the features fill the trained network, each group from where it is said to begin', () => {
  const view = table().view();
  const outlook = outlookAt(view);
  const field = { row: [], cityDeck: [], height: 0, audit: 0, lead: 0, cityLead: 0, gaps: 0 };
  const player = { grid: gridOf([]), hand: [], unseen: 0 };
  const { holdings, reach } = duellistFeatures(view, outlook, player, [], 0);
  const groups = {
    own: holdings,
    rival: [...holdings, ...cardFeatures([])],
    field: fieldFeatures(view, outlook, field),
    ownReach: reach(field, 0),
    rivalReach: reach(field, 0),
  };
  let next = 0;
  for (const [name, features] of Object.entries(groups)) {
    expect(FIRST_FEATURE[name], name).toBe(next);
    next += features.length;
  }
  expect(NETWORK.inputs).toHaveLength(next);
});

test('every kind of card is counted', () => {
  for (const card of CARDS) expect(Math.max(...cardFeatures([card])), card.id).toBeGreaterThan(0);
});

test('a score is the same from the features in parts as from all at once', () => {
  const features = NETWORK.inputs.map((_, index) => (index % 5) / 4);
  const parts = [
    partOf(NETWORK, 0, features.slice(0, 30)),
    partOf(NETWORK, 30, features.slice(30)),
  ];
  expect(scoreOf(NETWORK, parts)).toBeCloseTo(scoreOf(NETWORK, [partOf(NETWORK, 0, features)]), 9);
});

test('a duel looks better ahead than level, and better level than behind', () => {
  const worthWith = (position) => {
    const game = table({ cityRow: [city(5, 3), city(7, 4), city(9, 5)], ...position });
    const outlook = outlookAt(game.view());
    const foresight = duelForesight(game.view(), game.state, outlook, EXPERT_WEIGHTS.duel);
    return planTurn(game.view(), outlook, foresight)[0].worth;
  };
  const won = [city(12, 8)];
  expect(worthWith({ won })).toBeGreaterThan(worthWith({}));
  expect(worthWith({})).toBeGreaterThan(worthWith({ rivals: [{ won }] }));
});
