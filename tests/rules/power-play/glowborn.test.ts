import { expect, test } from 'vitest';
import { FIELDS, MARKET, stage } from './table';

const glowborn = (setting) => stage({ factions: ['glowborn', 'linemen'], ...setting });

test('their rule needs no action: radiation spares an ash-walker, unless a rival controls it', () => {
  const under = (seat) =>
    glowborn({ board: { [MARKET]: [['ash-walker', seat]] }, radiation: { [MARKET]: 2 } });
  expect([under(0).power('ash-walker'), under(1).power('ash-walker')]).toEqual([3, 1]);
  expect(under(0).refusal({ type: 'use-rule' })).toBe('rule-is-passive');
});

test('cooling-pond: a discard irradiates any location', () => {
  const table = glowborn({ hands: [['basker']] })
    .use('cooling-pond')
    .choose(FIELDS);
  expect([table.scrapheap(0), table.location(FIELDS).radiation]).toEqual([['basker'], 1]);
});

test('rod-bearer: irradiates its location', () => {
  const table = glowborn({ hands: [['rod-bearer']], board: { [MARKET]: ['apprentice'] } }).deploy(
    'rod-bearer',
    MARKET,
  );
  expect([table.location(MARKET).radiation, table.at(MARKET)]).toEqual([1, ['rod-bearer']]);
});

test('basker: 1 more power for each radiation token', () => {
  const under = (tokens) =>
    glowborn({ board: { [MARKET]: ['basker'] }, radiation: { [MARKET]: tokens } }).power('basker');
  expect(under(3) - under(0)).toBe(3);
});

test('wall-breaker: 2 more power, only while it attacks', () => {
  const table = glowborn({ hands: [['wall-breaker']], board: { [MARKET]: ['arc-hound'] } }).deploy(
    'wall-breaker',
    MARKET,
    'arc-hound',
  );
  expect([table.events('attacked')[0].result.attack, table.power('wall-breaker')]).toEqual([5, 3]);
});

test('slag-giant: costs a discard, if there is a card', () => {
  expect(
    glowborn({ hands: [['slag-giant', 'basker']] })
      .deploy('slag-giant', MARKET)
      .scrapheap(0),
  ).toEqual(['basker']);
  expect(
    glowborn({ hands: [['slag-giant']] })
      .deploy('slag-giant', MARKET)
      .at(MARKET),
  ).toEqual(['slag-giant']);
});

test('core-mother: gains influence each round amid two radiation', () => {
  const under = (tokens) =>
    glowborn({ board: { [MARKET]: ['core-mother'] }, radiation: { [MARKET]: tokens } })
      .through('effects')
      .location(MARKET).influence[0];
  expect([under(1), under(2)]).toEqual([0, 1]);
});

test('seed-the-ground: irradiates, and gives influence amid two radiation', () => {
  const under = (tokens) =>
    glowborn({ hands: [['seed-the-ground']], radiation: { [MARKET]: tokens } })
      .deploy('seed-the-ground', MARKET)
      .through('effects')
      .location(MARKET);
  expect([under(0), under(1)]).toMatchObject([
    { radiation: 1, influence: [0, 0] },
    { influence: [1, 0] },
  ]);
});

test('show-of-force: draws, and scores after two kills in one round', () => {
  const hunt = () =>
    glowborn({
      hands: [['show-of-force', 'ash-walker']],
      board: { [MARKET]: ['rat', 'rat'] },
      encounters: ['looters', 'looters'],
    })
      .deploy('show-of-force', FIELDS)
      .deploy('ash-walker', MARKET, 'rat');
  expect(hunt().deploy('ash-walker', MARKET, 'rat').through('effects').points()[0]).toBe(1);
  expect(
    hunt()
      .through('victor')
      .deploy('ash-walker', MARKET, 'rat')
      .through('effects')
      .events('quest-completed'),
  ).toEqual([]);
});

test('vent-the-core: irradiates any location, and draws', () => {
  const table = glowborn({ hands: [['vent-the-core']], decks: [['basker']] })
    .play('vent-the-core')
    .choose(FIELDS);
  expect([table.location(FIELDS).radiation, table.hand(0)]).toEqual([1, ['basker']]);
});

test('hot-blood: irradiates before the attack is settled, and draws', () => {
  const table = glowborn({
    hands: [['hot-blood'], ['wash-crew']],
    decks: [['basker']],
    board: { [MARKET]: ['ash-walker'] },
  });
  table.pass().deploy('wash-crew', MARKET, 'ash-walker').play('hot-blood');
  expect([table.at(MARKET), table.hand(0)]).toEqual([['ash-walker'], ['basker']]);
});

test('rampage: one’s own agent gains 2 power, and it draws', () => {
  const table = glowborn({
    hands: [['rampage']],
    board: { [MARKET]: ['ash-walker', 'foreman'] },
  }).play('rampage');
  expect([table.power('ash-walker'), table.hand(0).length]).toEqual([5, 1]);
  expect(glowborn({ hands: [['rampage']] }).playRefusal('rampage')).toBe('no-target');
});
