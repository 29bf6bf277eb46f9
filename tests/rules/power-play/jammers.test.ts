import { expect, test } from 'vitest';
import { FIELDS, MARKET, stage } from './table';

const jammers = (setting) => stage({ factions: ['jammers', 'linemen'], ...setting });

test('their rule takes back a used Power Play', () => {
  const table = jammers({ hands: [['listener']], scrapheaps: [['jam']] }).useRule();
  expect([table.hand(0), table.scrapheap(0)]).toEqual([['listener', 'jam'], []]);
});

test('radio-mast: a discard takes 1 power from an adjacent enemy, which dies at 0', () => {
  const table = jammers({
    hands: [['listener']],
    board: { [MARKET]: ['apprentice'], switchyard: ['rat'], 'radio-mast': ['rat'] },
  });
  expect(table.use('radio-mast').scrapheap(1)).toEqual(['apprentice']);
});

test('listener: draws', () => {
  expect(
    jammers({ hands: [['listener']], decks: [['jam']] })
      .deploy('listener', MARKET)
      .hand(0),
  ).toEqual(['jam']);
});

test('heckler: each rival discards at random', () => {
  const table = jammers({
    factions: ['jammers', 'linemen', 'magpies'],
    hands: [['heckler', 'jam'], ['foreman', 'surveyor'], ['fence']],
  });
  expect([table.deploy('heckler', MARKET).view().handSizes, table.revealed]).toEqual([
    [1, 1, 0],
    true,
  ]);
});

test('mast-guard: power 5', () => {
  expect(
    jammers({ hands: [['mast-guard']] })
      .deploy('mast-guard', MARKET)
      .power('mast-guard'),
  ).toBe(5);
});

test('siren-van: a rival’s agent there retreats', () => {
  const table = jammers({
    hands: [['siren-van']],
    board: { [MARKET]: ['bucket-truck', 'rat'], [FIELDS]: ['foreman'] },
  });
  expect(table.deploy('siren-van', MARKET).hand(1)).toEqual(['bucket-truck']);
});

test('saboteur: destroys a rival’s quest there', () => {
  const table = jammers({
    hands: [['saboteur']],
    board: { [MARKET]: ['dead-air', 'string-the-line'] },
  }).deploy('saboteur', MARKET);
  expect([table.scrapheap(0), table.scrapheap(1)]).toEqual([[], ['string-the-line']]);
});

test('night-voice: while strongest, it undermines a rival who dominates', () => {
  const run = (rival, held) =>
    jammers({ board: { [MARKET]: ['night-voice', rival] }, influence: { [MARKET]: held } })
      .through('effects')
      .location(MARKET).influence;
  expect([
    run('apprentice', [0, 2]),
    run('bucket-truck', [0, 2]),
    run('apprentice', [2, 1]),
  ]).toEqual([
    [0, 1],
    [0, 2],
    [2, 1],
  ]);
});

test('own-the-airwaves: draws, and scores with four Power Plays in the scrapheap', () => {
  const run = (kind) =>
    jammers({ hands: [['own-the-airwaves']], scrapheaps: [['jam', 'jam', 'feedback', kind]] })
      .deploy('own-the-airwaves', MARKET)
      .through('effects');
  expect(
    [run('listener'), run('jam')].map((table) => [table.hand(0).length, table.points()[0]]),
  ).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

test('dead-air: fetches a Power Play, and scores with a lead of 3', () => {
  const run = (rival) =>
    jammers({
      hands: [['dead-air']],
      scrapheaps: [['jam']],
      board: { [MARKET]: ['siren-van', rival] },
    })
      .deploy('dead-air', MARKET)
      .through('effects');
  expect([
    run('surveyor').hand(0),
    run('surveyor').points()[0],
    run('apprentice').points()[0],
  ]).toEqual([['jam'], 0, 1]);
});

test('jam: cancels a Power Play, and draws', () => {
  const table = jammers({ hands: [['jam'], ['overtime']] })
    .pass()
    .play('overtime')
    .play('jam');
  expect(table.view().handSizes).toEqual([1, 0]);
});

test('false-orders: cancels a deployment beside one’s agent, and draws', () => {
  const table = jammers({
    hands: [['false-orders'], ['foreman']],
    board: { [MARKET]: ['listener'] },
  })
    .pass()
    .deploy('foreman', MARKET)
    .play('false-orders');
  expect([table.hand(0).length, table.hand(1), table.at(MARKET)]).toEqual([
    1,
    ['foreman'],
    ['listener'],
  ]);
});

test('feedback: kills an enemy of power 2 or less', () => {
  const table = jammers({
    hands: [['feedback']],
    board: { [MARKET]: ['surveyor', 'arc-hound', 'listener'], [FIELDS]: ['rat'] },
  }).play('feedback');
  expect(table.state.question.options).toHaveLength(2);
  expect(table.choose('surveyor').scrapheap(1)).toEqual(['surveyor']);
});

test('decoy-signal: moves an enemy next door, in two steps', () => {
  const table = jammers({ hands: [['decoy-signal']], board: { [MARKET]: ['foreman', 'rat'] } })
    .play('decoy-signal')
    .choose('foreman');
  expect(table.state.question).toEqual({ pick: 'location', options: ['switchyard', 'radio-mast'] });
  expect(table.choose('switchyard').at('switchyard')).toEqual(['foreman']);
});
