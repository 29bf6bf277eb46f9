import { afterAll, describe, expect, test, vi } from 'vitest';
import { DESIGNS } from '../../../../src/rules/power-play/cards';
import { FACTION_IDS, FACTIONS } from '../../../../src/rules/power-play/factions';
import { LOCATION_ABILITIES } from '../../../../src/rules/power-play/locations';

async function wordingIn(LANGUAGE) {
  vi.resetModules();
  vi.doMock('../../../../src/language/page-language', () => ({ LANGUAGE }));
  const { playCardText: text } = await import('../../../../src/ui/games/power-play/words/cards');
  return { text, ...(await import('../../../../src/ui/games/power-play/cards/card-rules')) };
}

const english = await wordingIn('en-GB');
const chinese = await wordingIn('zh-TW');
afterAll(() => vi.resetModules());

const ABILITIES = [
  ...Object.values(LOCATION_ABILITIES),
  ...FACTION_IDS.map((id) => FACTIONS[id].rule),
];

/** The values that each field takes anywhere in the game, apart for each kind of effect. */
function valuesInUse(data, found = new Map()) {
  for (const [key, value] of Object.entries(data)) {
    const field = `${data.do ?? data.type}.${key}`;
    if (typeof value === 'object') valuesInUse(value, found);
    else found.set(field, new Set(found.get(field)).add(value));
  }
  return found;
}

const IN_USE = valuesInUse([DESIGNS, ABILITIES]);
/** The power is printed apart from the rules, and the tags decide what other fields there are. */
const UNWORDED = /^(agent|creature|token)\.power$|\.(copies|do)$|^(?!salvage).*\.type$/;

/** Each copy of the data that differs from it in a single field. */
function* alterationsOf(data) {
  for (const [key, value] of Object.entries(data)) {
    const field = `${data.do ?? data.type}.${key}`;
    if (UNWORDED.test(field)) continue;
    const others =
      typeof value === 'object'
        ? alterationsOf(value)
        : typeof value === 'number'
          ? [value + 1]
          : value === true
            ? [undefined]
            : [...IN_USE.get(field)].filter((other) => other !== value);
    for (const other of others)
      yield Array.isArray(data) ? data.with(Number(key), other) : { ...data, [key]: other };
  }
}

describe.each([
  ['English', english, /^(?!.*(undefined|object|null))[A-Z].*\.$/],
  ['Chinese', chinese, /^[^A-Za-z,.:;()]+。$/],
])('in %s', (_, { text, rulesOf, describeCard }, wellFormed) => {
  test('every card and ability reads as whole sentences', () => {
    const lines = [...Object.keys(DESIGNS).map(describeCard), ...ABILITIES.map(text.ability)];
    expect(lines.filter((line) => !wellFormed.test(line))).toEqual([]);
  });

  test('no two cards, factions or locations share a name', () => {
    const sources = [...Object.keys(DESIGNS), ...FACTION_IDS, ...Object.keys(LOCATION_ABILITIES)];
    expect(new Set(sources.map(text.name)).size).toBe(sources.length);
  });

  test('a change to any one field of a card changes its text', () => {
    const pairs = Object.values(DESIGNS).flatMap((design) =>
      [...alterationsOf(design)].map((altered) => [design, altered]),
    );
    const wording = (design) => JSON.stringify(rulesOf(design));
    expect(pairs.length).toBeGreaterThan(200);
    expect(pairs.filter(([design, altered]) => wording(design) === wording(altered))).toEqual([]);
  });

  test('a change to any one field of an ability changes its text', () => {
    for (const ability of ABILITIES.filter((each) => each !== 'shielded')) {
      expect([...alterationsOf(ability)].map(text.ability)).not.toContain(text.ability(ability));
    }
  });
});

test('a quest gives its deploy effect, its goal and its reward', () => {
  const quest = {
    type: 'quest',
    onDeploy: [{ do: 'draw', count: 2 }],
    objective: { measure: 'locations-led', atLeast: 3 },
    reward: [
      { do: 'score', who: 'you' },
      { do: 'cleanse', at: 'here' },
    ],
  };
  expect(english.rulesOf(quest)).toEqual([
    { label: 'Deploy', text: 'Draw 2 cards.' },
    { label: 'Goal', text: 'You have the most power at 3+ locations.' },
    { label: 'Reward', text: 'Score 1 point, then remove all radiation here.' },
  ]);
});

test('a target is worded with its number, side, place and limit', () => {
  const target = { pick: 'one', of: 'enemy', where: 'adjacent', maxPower: 2 };
  const effects = [{ do: 'boost', power: -1, target }];
  expect(english.text.effects(effects)).toBe(
    'An enemy at an adjacent location with 2 power or less gets −1 power this round.',
  );
  expect(chinese.text.effects(effects)).toBe('相鄰地點戰力不超過 2 的一個敵人本輪戰力 −1。');
});

test('an encounter has no rivals, so it undermines whoever dominates', () => {
  const effects = [{ do: 'undermine', at: 'here' }];
  expect(english.rulesOf({ type: 'event', effects })[0].text).toMatch(/^Whoever dominates/);
  expect(english.rulesOf({ type: 'agent', power: 1, onDeploy: effects })[0].text).toMatch(
    /^A rival who/,
  );
});
