import { entries, update } from 'idb-keyval';
import * as v from 'valibot';
import { BOT_LEVELS } from '../games/bot';
import { GAME_IDS } from '../games/catalogue';
import { hadHelp, type TableSetup } from '../match/setup';
import type { Result } from '../rules/core/contract';
import { database } from './browser-storage';

const VERSION = 1;

const SOLO_RESULT = v.object({
  version: v.literal(VERSION),
  /** That of the game's save. */
  id: v.string(),
  game: v.picklist(GAME_IDS),
  /** The strongest first. */
  opponents: v.array(v.picklist(BOT_LEVELS)),
  preset: v.object({ name: v.string(), builtIn: v.boolean() }),
  outcome: v.picklist(['won', 'shared', 'lost']),
  score: v.number(),
  bestRivalScore: v.number(),
  /** With a hint, a simulated hand or a handicap. The first release did not note it. */
  helped: v.optional(v.literal(true)),
});

/** How one person did against bots. It outlives the game's save. */
export type SoloResult = v.InferOutput<typeof SOLO_RESULT>;

const results = database('results');

/** `null` unless exactly one person played. */
export function soloResult(
  { id, preset }: Pick<SoloResult, 'id' | 'preset'>,
  setup: TableSetup,
  { winners, scores }: Result,
): SoloResult | null {
  const { game, seats } = setup;
  const players = seats.map(({ player }) => player);
  const opponents = BOT_LEVELS.toReversed().flatMap((level) =>
    players.filter((player) => player === level).map(() => level),
  );
  if (opponents.length !== players.length - 1) return null;
  const seat = players.indexOf('human');
  const victory = winners.length === 1 ? 'won' : 'shared';
  return {
    version: VERSION,
    id,
    game,
    opponents,
    preset,
    outcome: winners.includes(seat) ? victory : 'lost',
    score: scores[seat]!,
    bestRivalScore: Math.max(...scores.toSpliced(seat, 1)),
    ...(hadHelp(setup, seat) && { helped: true }),
  };
}

/** A game's first result is the one that counts, however often it is reopened or replayed. */
export async function recordResult(result: SoloResult): Promise<void> {
  await update<unknown>(result.id, (earlier) => earlier ?? result, results);
}

/** Entries that are damaged, or from a newer version, are passed over and left as they are. */
export async function listResults(): Promise<SoloResult[]> {
  const stored = await entries<string, unknown>(results);
  // A backup stores a game's second result under another key, which makes it no daily.
  return stored.flatMap(([id, entry]) => (v.is(SOLO_RESULT, entry) ? { ...entry, id } : []));
}
