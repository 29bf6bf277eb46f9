import * as v from 'valibot';
import { faults } from '../../input/faults';
import { InputError, quote } from '../../input/input-error';
import { listOfItems, oneOf } from '../../input/schema';
import { readChoice } from '../../input/typed-values';
import { areFactionsFor, FACTION_IDS, type FactionId } from '../../rules/power-play/faction-ids';
import type { CatalogueEntry, Choice } from '../entry';

/** By seat. `null` is drawn by lot, and a link writes that as `any`. */
const factions: Choice<readonly (FactionId | null)[]> = {
  schema: listOfItems(v.nullable(oneOf(FACTION_IDS)), 1, 6),
  checkSeats(chosen, seats) {
    if (!areFactionsFor(seats, chosen)) throw new InputError(faults.choice.oneEach(seats, 'null'));
  },
  fromLink(text, seats) {
    const names = text.split(',').map((name) => readChoice(name, [...FACTION_IDS, 'any'] as const));
    const chosen = names.map((name) => (name === 'any' ? null : name));
    if (areFactionsFor(seats, chosen)) return chosen;
    throw new InputError(faults.choice.oneEach(seats, quote('any')));
  },
};

export const entry: CatalogueEntry = {
  fewestSeats: 2,
  mostSeats: 4,
  bots: ['random', 'novice', 'regular', 'expert'],
  shape: null,
  choices: { factions },
  load: async () => (await import('./game')).powerPlay,
};
