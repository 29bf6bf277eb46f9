import * as v from 'valibot';
import { TOWER_GAME_IDS } from '../games/catalogue';
import { peopleAt, type TableSetup } from '../match/setup';
import { persistedStore } from './persisted-store';

/** Enough that one odd game does not count, and few enough to follow people as they get faster. */
const GAMES_KEPT = 5;

const PACE = v.object({
  game: v.picklist(TOWER_GAME_IDS),
  quick: v.boolean(),
  curtain: v.boolean(),
  /** For a person's turn, on average. */
  seconds: v.pipe(v.number(), v.finite(), v.minValue(0)),
});

/** How fast the people were in one finished game. */
export type Pace = v.InferOutput<typeof PACE>;
/** What changes the length of a person's turn. */
export type PacedTable = Omit<Pace, 'seconds'>;

export const measuredPace = persistedStore(
  'pace',
  v.looseObject({ version: v.fallback(v.number(), 1), games: v.fallback(v.array(PACE), []) }),
);

/** The people took `seconds` over their share of so many `turns`, which are counted over all seats. */
export function recordPace(setup: TableSetup, seconds: number, turns: number): void {
  const { game, seats, choices, openHands } = setup;
  const people = peopleAt(setup).length;
  if (people === 0 || !TOWER_GAME_IDS.includes(game) || choices?.scenario) return;
  const pace = {
    game,
    quick: choices?.quick === true,
    curtain: people > 1 && !openHands,
    seconds: seconds / ((turns * people) / seats.length),
  };
  measuredPace.setState(({ games }) => ({ games: [...games, pace].slice(-GAMES_KEPT) }));
}
