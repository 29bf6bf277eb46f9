import * as v from 'valibot';
import { BOT_LEVELS } from '../games/bot';
import { HAND_LEVELS } from '../hands/hand';
import { HANDICAP_NAMES, HANDICAPS } from '../hands/handicaps';
import { seatFor } from '../match/seat';
import type { SeatSetup } from '../match/setup';
import { persistedStore } from './persisted-store';

const HELP = v.object({
  handicap: v.picklist(HANDICAP_NAMES),
  /** Whose handicap it is, if the Lab remembered it for someone. */
  name: v.string(),
  /** The simulated hand of an assisted seat. */
  hand: v.nullable(v.picklist(HAND_LEVELS)),
});
export type Help = v.InferOutput<typeof HELP>;

const SEAT = v.object({
  player: v.picklist(['human', ...BOT_LEVELS]),
  name: v.string(),
  /** It counts only while a person has the seat. */
  help: HELP,
  /** These two count only while a bot has it. `null` is no style, and none is each rival in turn. */
  style: v.optional(v.nullable(v.string())),
  /** In place of the one that suits its level. */
  hand: v.optional(v.picklist(HAND_LEVELS)),
});
export type SeatChoice = v.InferOutput<typeof SEAT>;

/** The seats as they were left in any set-up form, so that nobody types their name twice. */
export const lastTable = persistedStore(
  'last-table',
  v.looseObject({
    version: v.fallback(v.number(), 1),
    seats: v.fallback(v.array(SEAT), []),
    /** The games begun against whichever rivals were next in turn. */
    rivalTurn: v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0),
  }),
);

/** While a game's seats are all taken, those for whom it has none are kept for a larger game. */
export function rememberSeats(seats: readonly SeatChoice[], mostSeats: number): void {
  const unseated = seats.length < mostSeats ? [] : lastTable.getState().seats.slice(mostSeats);
  lastTable.setState({ seats: [...seats, ...unseated] });
}

/** With the help that the first person had in the last set-up form. */
export function usualPlayer(): SeatSetup {
  const help = lastTable.getState().seats.find(({ player }) => player === 'human')?.help;
  return {
    ...seatFor('human'),
    ...(help && { hand: help.hand, handicap: HANDICAPS[help.handicap] }),
  };
}
