import { expect, test } from 'vitest';
import { FIELDS, MARKET, stage } from './table';

test('their rule takes a quest back from the scrapheap, face up', () => {
  const table = stage({
    hands: [['foreman']],
    scrapheaps: [['surveyor', 'string-the-line']],
  }).useRule();
  expect(table.hand(0)).toEqual(['foreman', 'string-the-line']);
  expect(table.view(1).players[0].shown).toMatchObject([{ kind: 'string-the-line' }]);
});

test('switchyard: a chosen discard gives an agent 2 power, until the next round', () => {
  const table = stage({ hands: [['surveyor', 'lockout']], board: { [MARKET]: ['bucket-truck'] } });
  table.use('switchyard').choose('lockout');
  expect([table.scrapheap(0), table.through('influence').power('bucket-truck')]).toEqual([
    ['lockout'],
    7,
  ]);
  expect(table.through('victor').power('bucket-truck')).toBe(5);
});

test('apprentice: a free play', () => {
  const table = stage({ hands: [['apprentice', 'foreman'], ['basker']] }).deploy(
    'apprentice',
    MARKET,
  );
  expect([table.at(MARKET), table.decider()]).toEqual([['apprentice'], 0]);
});

test('pole-climber: 1 more power beside its own side’s quest', () => {
  const beside = (quest) =>
    stage({ board: { [MARKET]: ['pole-climber', quest] } }).power('pole-climber');
  expect(beside('string-the-line') - beside('show-of-force')).toBe(1);
});

test('surveyor: draws the top card', () => {
  expect(
    stage({ hands: [['surveyor']], decks: [['lockout', 'foreman']] })
      .deploy('surveyor', MARKET)
      .hand(0),
  ).toEqual(['lockout']);
});

test('wash-crew: cleanses its location', () => {
  const table = stage({ hands: [['wash-crew']], radiation: { [MARKET]: 2, [FIELDS]: 1 } }).deploy(
    'wash-crew',
    MARKET,
  );
  expect([MARKET, FIELDS].map((id) => table.location(id).radiation)).toEqual([0, 1]);
});

test('foreman: 1 more power for each ally there', () => {
  expect(
    stage({ board: { [MARKET]: ['foreman', 'surveyor', 'apprentice', 'basker'] } }).power(
      'foreman',
    ),
  ).toBe(5);
});

test('bucket-truck: power 5', () => {
  expect(
    stage({ hands: [['bucket-truck']] })
      .deploy('bucket-truck', MARKET)
      .power('bucket-truck'),
  ).toBe(5);
});

test('string-the-line: draws, and scores with the most power at three locations', () => {
  const run = (rival) =>
    stage({
      hands: [['string-the-line']],
      board: { [MARKET]: ['foreman'], [FIELDS]: ['foreman'], switchyard: ['foreman', rival] },
    })
      .deploy('string-the-line', MARKET)
      .through('effects');
  expect([run('ash-walker').points()[0], run('basker').points()[0]]).toEqual([0, 1]);
  expect(run('basker').hand(0)).toHaveLength(1);
});

test('relight-the-block: cleanses and draws, and gives influence with two agents there', () => {
  const run = (count) =>
    stage({
      hands: [['relight-the-block']],
      board: { [MARKET]: Array(count).fill('foreman') },
      radiation: { [MARKET]: 1 },
    })
      .deploy('relight-the-block', MARKET)
      .through('effects');
  expect([run(1).location(MARKET), run(2).location(MARKET)]).toMatchObject([
    { radiation: 0, influence: [0, 0] },
    { influence: [1, 0] },
  ]);
  expect(run(1).hand(0)).toHaveLength(1);
});

test('restart-the-turbine: gives the agents there 1 power, and scores with 8', () => {
  const run = (agent) =>
    stage({ hands: [['restart-the-turbine']], board: { [MARKET]: [agent, 'wash-crew'] } })
      .deploy('restart-the-turbine', MARKET)
      .through('effects')
      .points()[0];
  expect([run('surveyor'), run('wash-crew')]).toEqual([0, 1]);
});

test('hard-hats: the defender gains 2 power', () => {
  const table = stage({
    hands: [['hard-hats'], ['ash-walker']],
    board: { [MARKET]: ['bucket-truck'] },
  });
  expect(
    table
      .pass()
      .deploy('ash-walker', MARKET, 'bucket-truck')
      .play('hard-hats')
      .power('bucket-truck'),
  ).toBe(7);
});

test('lockout: cancels a Power Play, which is scrapped', () => {
  const table = stage({ hands: [['lockout'], ['rampage']], board: { [MARKET]: ['ash-walker'] } })
    .pass()
    .play('rampage')
    .play('lockout');
  expect([table.power('ash-walker'), table.scrapheap(1)]).toEqual([3, ['rampage']]);
});

test('overtime: draws two', () => {
  expect(
    stage({ hands: [['overtime']] })
      .play('overtime')
      .hand(0),
  ).toHaveLength(2);
});
