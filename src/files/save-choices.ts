// A save's set-up must agree with what its game was dealt from.

import type { GameId } from '../games/catalogue';
import type { Game } from '../games/game';
import { faults } from '../input/faults';
import { faultAt, placed, within } from '../input/input-error';
import { checked, isRecord, wholeNumberIn } from '../input/schema';
import { firstDifference } from '../match/engine/first-difference';
import { optionsFor } from '../match/engine/opening';
import type { MatchRecord } from '../match/engine/record';
import type { MatchSetup } from '../match/setup';
import { areFactionsFor } from '../rules/power-play/faction-ids';
import { checkDeck } from './deck-file';

/** What the set-up says under `key` must be what the game was dealt from. */
export function checkDealt(key: string, chosen: unknown, dealt: unknown): void {
  const place = firstDifference(chosen, dealt, `record.options.${key}`);
  if (place) throw faultAt(place, faults.save.disagrees(`setup.${key}`));
}

/** The chosen factions must fit the game and its seats, and be those that it was dealt from. */
export function checkFactions(game: Game, setup: MatchSetup, dealt: unknown): void {
  const { factions, seats } = setup;
  if (!factions) return;
  if (!('factions' in (optionsFor(game, setup) as object))) {
    throw faultAt('setup.factions', faults.choice.noFactions(setup.game));
  }
  if (!areFactionsFor(seats.length, factions)) {
    throw faultAt('setup.factions', faults.choice.factionEach(seats.length, 'null'));
  }
  checkDealt('factions', factions, dealt);
}

/** The seat that was chosen to start must be at the table, and be the one that the deal was given. */
export function checkFirst(game: Game, setup: MatchSetup, dealt: unknown): void {
  const { first, seats } = setup;
  if (first === undefined) return;
  within('setup.first', () => checked(wholeNumberIn(0, seats.length - 1), first));
  if (!('first' in (optionsFor(game, setup) as object))) {
    throw faultAt('setup.first', faults.choice.noFirst(setup.game));
  }
  checkDealt('first', first, dealt);
}

export async function checkOwnDeck(value: unknown, game: GameId, { options }: MatchRecord) {
  const deck = await checkDeck(value, game).catch((error: unknown) => {
    throw placed('setup.deck', error);
  });
  checkDealt('deck', deck.cards, isRecord(options) ? options.deck : null);
  return deck;
}
