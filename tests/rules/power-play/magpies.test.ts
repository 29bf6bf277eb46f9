import { expect, test } from 'vitest';
import { FIELDS, MARKET, stage } from './table';

const magpies = (setting) => stage({ factions: ['magpies', 'linemen'], ...setting });

test('their rule trades a card for one from a chosen rival’s hand, face up', () => {
  const table = magpies({
    factions: ['magpies', 'linemen', 'jammers'],
    hands: [['runner'], ['foreman'], ['jam']],
  })
    .useRule()
    .choose('jammers');
  expect([table.hand(0), table.hand(2), table.scrapheap(0)]).toEqual([['jam'], [], ['runner']]);
  expect(table.view(null).players[0].shown).toMatchObject([{ kind: 'jam' }]);
});

test('copper-yard: a discard takes an agent from a rival’s scrapheap', () => {
  const table = magpies({
    hands: [['runner']],
    scrapheaps: [['fence'], ['lockout', 'foreman', 'overtime']],
  }).use('copper-yard');
  expect([table.hand(0), table.scrapheap(1)]).toEqual([['foreman'], ['lockout', 'overtime']]);
});

test('pickpocket: steals', () => {
  expect(
    magpies({ hands: [['pickpocket'], ['foreman']] })
      .deploy('pickpocket', MARKET)
      .hand(0),
  ).toEqual(['foreman']);
});

test('runner: a free play', () => {
  const table = magpies({ hands: [['runner', 'fence'], ['foreman']] }).deploy('runner', MARKET);
  expect([table.at(MARKET), table.decider()]).toEqual([['runner'], 0]);
});

test('fence: 2 more power for each stolen agent beside it', () => {
  const beside = (agent) => magpies({ board: { [MARKET]: ['fence', [agent, 0]] } }).power('fence');
  expect(beside('surveyor') - beside('runner')).toBe(2);
});

test('wire-stripper: 1 more power while it attacks', () => {
  const table = magpies({ hands: [['wire-stripper']], board: { [MARKET]: ['rat'] } }).deploy(
    'wire-stripper',
    MARKET,
    'rat',
  );
  expect(table.events('attacked')[0].result.attack).toBe(table.power('wire-stripper') + 1);
});

test('recruiter: seizes a rival’s agent of power 1 there', () => {
  const table = magpies({
    hands: [['recruiter']],
    board: { [MARKET]: ['apprentice', 'surveyor'] },
  }).deploy('recruiter', MARKET);
  expect([table.piece('apprentice').seat, table.piece('surveyor').seat]).toEqual([0, 1]);
});

test('copper-queen: steals at the end of each round', () => {
  expect(
    magpies({ hands: [[], ['foreman']], board: { [MARKET]: ['copper-queen'] } })
      .through('effects')
      .hand(0),
  ).toEqual(['foreman']);
});

test('the-big-score: takes a rival’s dead agent, and gives a point and influence with two stolen agents in play', () => {
  const run = () =>
    magpies({
      hands: [['the-big-score']],
      scrapheaps: [[], ['foreman']],
      board: { [FIELDS]: [['surveyor', 0]] },
    }).deploy('the-big-score', MARKET);
  const gains = (table) => [
    table.through('effects').points()[0],
    table.location(MARKET).influence[0],
  ];
  expect([run(), run().deploy('foreman', MARKET)].map(gains)).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test('feather-the-nest: draws, and scores with any influence there', () => {
  const run = (held) =>
    magpies({ hands: [['feather-the-nest']], influence: { [MARKET]: [held, 0] } })
      .deploy('feather-the-nest', MARKET)
      .through('effects');
  expect([0, 1].map((held) => run(held).points()[0])).toEqual([0, 1]);
  expect(run(1).hand(0)).toHaveLength(1);
});

test('slip-away: the defender retreats, it draws, and the attacker takes the slot', () => {
  const table = magpies({
    hands: [['slip-away'], ['foreman']],
    decks: [['runner']],
    board: { [MARKET]: ['fence'] },
  })
    .pass()
    .deploy('foreman', MARKET, 'fence')
    .play('slip-away');
  expect([table.hand(0), table.at(MARKET)]).toEqual([['fence', 'runner'], ['foreman']]);
});

test('toll: steals from a rival who deploys beside one’s agent, and draws', () => {
  const table = magpies({
    hands: [['toll'], ['foreman', 'overtime']],
    decks: [['runner']],
    board: { [MARKET]: ['fence'] },
  })
    .pass()
    .deploy('foreman', MARKET)
    .play('toll');
  expect([table.hand(0), table.at(MARKET)]).toEqual([
    ['overtime', 'runner'],
    ['fence', 'foreman'],
  ]);
});

test('bribe: seizes a rival’s agent of power 2 or less, anywhere', () => {
  const table = magpies({
    hands: [['bribe']],
    board: { [MARKET]: ['bucket-truck', 'rat'], [FIELDS]: ['surveyor'] },
  }).play('bribe');
  expect(table.events('seized')).toMatchObject([{ seat: 0, card: { kind: 'surveyor', owner: 1 } }]);
});
