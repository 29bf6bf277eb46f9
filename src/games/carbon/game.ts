import * as v from 'valibot';
import { checked, listOfItems, oneOf, tagged, YES_OR_NO } from '../../input/schema';
import { FUELLED_SOURCES, type Deck } from '../../rules/carbon/cards';
import type { CarbonMove } from '../../rules/carbon/move';
import type { CarbonRules } from '../../rules/carbon/rules';
import { towerTally } from '../../rules/carbon/tower-tally';
import type { CarbonTypes } from '../../rules/carbon/types';
import type { CarbonView } from '../../rules/carbon/view';
import type { CommonOptions, Game } from '../game';
import { COUNT, ID, moveSchemaOf } from '../move-schema';
import { carbonHint } from './bots/hint';
import { carbonBot } from './bots/levels';
import { carbonPlacer } from './bots/placing';
import type { NamedDeck } from './deck-file';
import type { VariantChoices } from './entry';
import type { StyleId } from './rivals';
import { SCENARIO } from './scenario-schema';

const TARGET = tagged('kind', { city: { city: ID }, rival: { rival: COUNT }, plant: { card: ID } });

const MOVE = moveSchemaOf({
  take: { card: ID },
  build: { card: ID },
  'play-event': { card: ID, target: v.nullable(TARGET) },
  activate: { source: oneOf(FUELLED_SOURCES), plants: COUNT, substitutes: COUNT },
  pay: { card: ID },
  decline: {},
  pass: {},
  discard: { card: ID },
  'set-discards-wait': { on: YES_OR_NO },
  'claim-cities': { cities: listOfItems(ID, 0, 99) },
});

interface Chosen extends CommonOptions, VariantChoices {
  readonly deck?: NamedDeck;
  readonly scenario?: unknown;
}

/** Everyone can see when a penalty takes a whole hand, so the screen need not be passed for it. */
function forcedDiscard({ viewer: seat, hand, phase }: CarbonView): CarbonMove | null {
  if (phase.step !== 'discarding' || seat === null) return null;
  const [card] = hand;
  const owed = phase.seats.filter((each) => each === seat).length;
  return card && owed >= hand.length ? { type: 'discard', seat, card: card.id } : null;
}

export function carbonGame(rules: CarbonRules, builtIn: Deck): Game<CarbonTypes> {
  return {
    rules,
    moveSchema: MOVE,
    options: ({ seats, first, startingBlocks, choicesWait, deck, scenario, ...own }: Chosen) => ({
      seats,
      ...(first !== undefined && { first }),
      startingBlocks,
      deck: deck?.cards ?? builtIn,
      discardsWait: choicesWait,
      ...(own.quick && { quick: true }),
      ...(own.headStart?.some(Boolean) && { headStart: own.headStart }),
      ...(scenario !== undefined && { scenario: checked(SCENARIO, scenario, 'setup.scenario') }),
    }),
    migration: async () => (await import('./migration')).carbonMigration(rules),
    bot: (level, style) => carbonBot(rules, level, style as StyleId | undefined),
    placer: (level, style) => carbonPlacer(rules, level, style as StyleId | undefined),
    forcedMove: (view, _log, amongRivals) => (amongRivals ? forcedDiscard(view) : null),
    tally: towerTally,
    hint: (situation, random) => carbonHint(rules, situation, random),
    reviewer: async (view, seats) =>
      (await import('./review/reviewer')).carbonReviewer(rules, view, seats),
  };
}
