import * as v from 'valibot';
import { roundOf } from '../../rules/carbon/turn-order';
import { BOT_LEVELS } from '../bot';
import type { CatalogueEntry } from '../entry';
import { RIVALS } from './rivals';

const WITH_TURN = v.object({ turn: v.object({ number: v.number() }) });

/** What the entries of the tower games have in common. */
export const CARBON_ENTRY: Omit<CatalogueEntry, 'shape' | 'load'> = {
  fewestSeats: 2,
  mostSeats: 4,
  bots: BOT_LEVELS,
  // Its full schema loads with the game, which checks it in `options`.
  choices: { scenario: { schema: v.unknown(), fewestSeats: 1 } },
  rivals: RIVALS,
  fileKind: 'deck',
  roundOf: (state, seats) => (v.is(WITH_TURN, state) ? roundOf(state.turn, seats) : undefined),
};
