import { expect, test } from 'vitest';
import { deckOf, DESIGNS, ENCOUNTER_DECK } from '../../../src/rules/power-play/cards';
import { FACTION_IDS, FACTIONS } from '../../../src/rules/power-play/factions';

const designs = Object.values(DESIGNS);
const typesOf = (cards) => new Set(cards.map(({ kind }) => DESIGNS[kind].type));

test.each(FACTION_IDS)('the %s have 24 cards, of all three types', (faction) => {
  const deck = deckOf(faction, 0);
  expect(new Set(deck.map(({ id }) => id)).size).toBe(24);
  expect(typesOf(deck)).toEqual(new Set(['agent', 'quest', 'power-play']));
});

test('there are 18 encounters, creatures and events both', () => {
  expect([ENCOUNTER_DECK.length, typesOf(ENCOUNTER_DECK)]).toEqual([
    18,
    new Set(['creature', 'event']),
  ]);
});

test('no two decks share a kind', () => {
  const kinds = FACTION_IDS.flatMap((faction) => Object.keys(FACTIONS[faction].deck));
  expect(new Set(kinds).size).toBe(kinds.length);
});

test('no round can go on for ever: cards cannot fetch each other back in a circle', () => {
  const does = (effects, verb) => (effects ?? []).some((effect) => effect.do === verb);
  const agents = designs.filter(({ type }) => type === 'agent');
  const bouncers = agents.filter(({ onDeploy }) => does(onDeploy, 'retreat'));
  expect(bouncers.map(({ copies }) => copies)).toEqual([1]);
  const atOnce = designs.map((design) => ({
    type: design.type,
    effects: design.onDeploy ?? design.effects ?? [],
  }));
  const salvages = atOnce.flatMap(({ type, effects }) =>
    effects.filter((effect) => effect.do === 'salvage').map((effect) => [type, effect.type]),
  );
  expect(salvages.filter(([by, fetched]) => by !== 'quest' || fetched === 'quest')).toEqual([]);
});

test('no response leaves a choice, so that a standing order can play it', () => {
  const responses = designs.filter(
    ({ type, when }) => type === 'power-play' && when !== 'your-turn',
  );
  expect(JSON.stringify(responses)).not.toMatch(/"(chosen|one|discard|salvage|move)"/);
});
