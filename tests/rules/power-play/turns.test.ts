import { describe, expect, test } from 'vitest';
import { attackResult } from '../../../src/rules/power-play/forecast';
import { FIELDS, MARKET, stage } from './table';

const FULL = Array(4).fill('ash-walker');

describe('deploying', () => {
  test('an agent takes an open slot, and the turn goes to the left', () => {
    const table = stage({ hands: [['foreman', 'foreman'], ['basker']] }).deploy('foreman', MARKET);
    expect([table.at(MARKET), table.hand(0), table.decider()]).toEqual([
      ['foreman'],
      ['foreman'],
      1,
    ]);
  });

  test('a full location can only be attacked', () => {
    const table = stage({ hands: [['bucket-truck']], board: { [MARKET]: FULL } });
    expect(table.deployRefusal('bucket-truck', MARKET)).toBe('location-full');
    expect(table.deploy('bucket-truck', MARKET, 'ash-walker').at(MARKET)).toEqual([
      'bucket-truck',
      ...FULL.slice(1),
    ]);
  });

  test('a free play leaves the action, and is not open to a seat that has passed', () => {
    const table = stage({ hands: [['apprentice', 'apprentice'], ['basker']] }).deploy(
      'apprentice',
      MARKET,
    );
    expect(table.decider()).toBe(0);
    const card = table.pass().view(0).hand[0].id;
    expect(table.refusal({ type: 'deploy', seat: 0, card, location: MARKET })).toBe(
      'not-your-turn',
    );
  });

  test('a quest replaces one’s own agent, which retreats to the hand', () => {
    const table = stage({
      hands: [['relight-the-block']],
      decks: [[]],
      board: { [MARKET]: ['foreman', ...FULL.slice(1)] },
    });
    expect(table.deployRefusal('relight-the-block', MARKET, 'ash-walker')).toBe('not-your-agent');
    table.deploy('relight-the-block', MARKET, 'foreman');
    expect([table.at(MARKET)[0], table.hand(0)]).toEqual(['relight-the-block', ['foreman']]);
  });

  test('a stolen agent retreats to its first owner’s hand, face up', () => {
    const table = stage({ hands: [['relight-the-block']], board: { [MARKET]: [['basker', 0]] } });
    const { players } = table.deploy('relight-the-block', MARKET, 'basker').view(null);
    expect([table.hand(1), players[1].shown]).toMatchObject([['basker'], [{ kind: 'basker' }]]);
  });

  test('a player has one quest at a location, whatever rivals have', () => {
    const table = stage({
      hands: [['relight-the-block']],
      board: { [MARKET]: ['string-the-line'], [FIELDS]: ['show-of-force'] },
    });
    expect(table.deployRefusal('relight-the-block', MARKET)).toBe('one-quest-here');
    expect(table.deployRefusal('relight-the-block', FIELDS)).toBeUndefined();
  });
});

describe('attacking', () => {
  test.each([
    ['bucket-truck', 'wins', ['bucket-truck'], [], ['ash-walker']],
    ['foreman', 'both-die', [], ['foreman'], ['ash-walker']],
    ['surveyor', 'loses', ['ash-walker'], ['surveyor'], []],
  ])('a %s against power 3: %s, as was forecast', (kind, outcome, left, ...scrapheaps) => {
    const table = stage({ hands: [[kind]], board: { [MARKET]: ['ash-walker'] } });
    const view = table.view();
    const forecast = attackResult(
      view,
      view.locations[0],
      { card: view.hand[0], seat: 0, boost: 0 },
      table.piece('ash-walker'),
    );
    table.deploy(kind, MARKET, 'ash-walker');
    expect([table.at(MARKET), table.scrapheap(0), table.scrapheap(1)]).toEqual([
      left,
      ...scrapheaps,
    ]);
    expect([forecast.outcome, table.events('attacked')[0].result]).toEqual([outcome, forecast]);
  });

  test('creatures are enemies, and quests and one’s own agents are not', () => {
    const table = stage({
      hands: [['bucket-truck']],
      board: { [MARKET]: ['foreman', 'show-of-force', 'arc-hound'] },
    });
    const refusals = table
      .at(MARKET)
      .map((kind) => table.deployRefusal('bucket-truck', MARKET, kind));
    expect(refusals).toEqual(['not-an-enemy', 'not-an-enemy', undefined]);
  });

  test('damage does not last, and a dead attacker’s effect does not fire', () => {
    const table = stage({ hands: [['surveyor']], board: { [MARKET]: ['ash-walker'] } }).deploy(
      'surveyor',
      MARKET,
      'ash-walker',
    );
    expect([table.power('ash-walker'), table.hand(0)]).toEqual([3, []]);
  });

  test('a surviving attacker’s effect fires', () => {
    const table = stage({ hands: [['surveyor']], board: { [MARKET]: ['rat'] } }).deploy(
      'surveyor',
      MARKET,
      'rat',
    );
    expect(table.hand(0)).toHaveLength(1);
  });

  test('a killed creature is discarded, and a token vanishes', () => {
    const table = stage({
      hands: [['bucket-truck'], ['ash-walker']],
      board: { [MARKET]: ['arc-hound', 'rat'] },
    });
    table.deploy('bucket-truck', MARKET, 'arc-hound').deploy('ash-walker', MARKET, 'rat');
    expect(table.state.encounterDiscards.map(({ kind }) => kind)).toEqual(['arc-hound']);
  });

  test('a stolen card goes on top of its first owner’s scrapheap, which anyone can read', () => {
    const table = stage({
      hands: [['ash-walker']],
      scrapheaps: [[], ['basker']],
      board: { [MARKET]: ['cinder-bear'] },
    });
    const { players } = table.deploy('ash-walker', MARKET, 'cinder-bear').view(null);
    expect(players.map(({ scrapheap }) => scrapheap.map(({ kind }) => kind))).toEqual([
      [],
      ['basker', 'ash-walker'],
    ]);
  });
});

describe('radiation', () => {
  test('each token takes a power from agents and none from creatures, round after round', () => {
    const table = stage({
      board: { [MARKET]: ['bucket-truck', 'feral-dogs'] },
      radiation: { [MARKET]: 2 },
    }).through('victor');
    expect([table.power('bucket-truck'), table.power('feral-dogs')]).toEqual([3, 2]);
  });

  test('it weakens an attacker before the comparison', () => {
    const table = stage({
      hands: [['bucket-truck']],
      board: { [MARKET]: ['arc-hound'] },
      radiation: { [MARKET]: 2 },
    });
    expect(table.deploy('bucket-truck', MARKET, 'arc-hound').at(MARKET)).toEqual([]);
  });

  test('it kills at 0 before an agent’s effect, or its charge, can help', () => {
    const setting = { hands: [['wash-crew', 'wire-stripper']], board: { [MARKET]: ['rat'] } };
    const washed = stage({ ...setting, radiation: { [MARKET]: 3 } }).deploy('wash-crew', MARKET);
    expect([washed.at(MARKET), washed.location(MARKET).radiation]).toEqual([['rat'], 3]);
    const charged = stage({ ...setting, radiation: { [MARKET]: 3 } }).deploy(
      'wire-stripper',
      MARKET,
      'rat',
    );
    expect(charged.at(MARKET)).toEqual(['rat']);
  });

  test('a death can take with it an agent that leant on the dead', () => {
    const table = stage({
      hands: [['foreman'], ['vent-the-core']],
      board: { [MARKET]: ['foreman', 'wash-crew'] },
      radiation: { [MARKET]: 2 },
    });
    table.pass().play('vent-the-core').choose(MARKET);
    expect(table.scrapheap(0)).toEqual(['wash-crew', 'foreman']);
  });
});

describe('passing and abilities', () => {
  const FIELD_HELD = { board: { [FIELDS]: ['foreman'] }, influence: { [FIELDS]: [1, 1] } };

  test('a pass is final for the round', () => {
    const table = stage({ hands: [['foreman'], ['basker', 'basker']] })
      .pass()
      .deploy('basker', MARKET);
    expect(table.decider()).toBe(1);
    expect(table.pass().state.phase).toEqual({ step: 'round-end', next: 'encounter' });
  });

  test('a player who can play no card must pass, and an empty hand passes by itself', () => {
    const table = stage({ ...FIELD_HELD, hands: [['hard-hats'], []] });
    expect(table.refusal({ type: 'use-location', location: FIELDS })).toBe('must-pass');
    expect(
      table
        .pass()
        .events('passed')
        .map(({ emptyHanded }) => emptyHanded),
    ).toEqual([false, true]);
  });

  test('with the deck run out, a player goes on with abilities that cost no card', () => {
    const table = stage({ ...FIELD_HELD, decks: [[]] });
    expect(table.refusal({ type: 'use-location', location: 'switchyard' })).toBe(
      'nothing-to-discard',
    );
    expect(table.use(FIELDS).choose('switchyard').at('switchyard')).toEqual(['foreman']);
  });

  test('a location’s ability needs influence, takes the action, and serves each player once a round', () => {
    const table = stage({ hands: [['foreman'], ['basker']], influence: { [MARKET]: [1, 1] } });
    expect(table.refusal({ type: 'use-location', location: 'cooling-pond' })).toBe('no-influence');
    table.use(MARKET).use(MARKET);
    expect(table.refusal({ type: 'use-location', location: MARKET })).toBe('used-this-round');
    expect(
      table.through('victor').refusal({ type: 'use-location', location: MARKET }),
    ).toBeUndefined();
  });

  test('a faction’s rule serves once a round, and only with a target', () => {
    const table = stage({
      hands: [['foreman']],
      scrapheaps: [['string-the-line', 'string-the-line']],
    });
    expect(table.useRule().choose('string-the-line').refusal({ type: 'use-rule' })).toBe(
      'used-this-round',
    );
    expect(stage({ hands: [['foreman']] }).refusal({ type: 'use-rule' })).toBe('no-target');
  });
});
