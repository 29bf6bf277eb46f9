// A game that this page hosts. The page's tables get its client, and never its match.

import { createStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import { saveOf } from '../../files/save';
import type { PlayedRelease } from '../../hands/learn-hand';
import { createClient, type GameClient } from '../../match/client';
import { createMatch } from '../../match/engine/match';
import type { Match } from '../../match/engine/match-state';
import { isTowerMove, type MatchRecord } from '../../match/engine/record';
import { workerThinker } from '../../match/host/bot-thinker';
import { createHost } from '../../match/host/host';
import { replayOf, type Replay } from '../../match/host/replay';
import { peopleAt } from '../../match/setup';
import type { GameTypes } from '../../rules/core/contract';
import { matchIn, openMatch, type MatchSource } from './open-match';
import type { SaveSlot } from './save-slot';

export type { Replay };

/** The page's hold on the game's save. */
export interface SaveHandle extends Pick<SaveSlot, 'id' | 'status' | 'flush'> {
  write(): Promise<void>;
  /** Whether it counts as a result: it ended on this device, and is no branch of another game. */
  endedHere(): boolean;
}

export interface LocalGame<G extends GameTypes = GameTypes> {
  readonly client: GameClient<G>;
  /** `null` for a game that is not kept. */
  readonly save: SaveHandle | null;
  /** The bots have had to think in the page. */
  readonly workerCrashed: StoreApi<boolean>;
  /** The whole game as a save file, for a person who asks to have it. */
  toFile(): ReturnType<typeof saveOf>;
  /** The save file of a new game, which goes on from this earlier record of it. */
  branchFile(earlier: MatchRecord): unknown;
  /** `null` until it is over, and if its moves no longer replay. */
  replay(): Replay | null;
  /** Frees the bots' worker, until they next think. */
  rest(this: void): void;
}

/** Each block adds to its person's hand as it is placed, so a game that is never finished counts too. */
function learnHands<G extends GameTypes>({ store, setup }: Match<G>): void {
  store.subscribe(({ moves }, before) => {
    const move = moves[before.moves.length];
    if (!move || !isTowerMove(move) || !move.release) return;
    const { person } = setup.seats[move.seat!]!;
    if (!person) return;
    // The rules hand back exactly the release that they were given.
    const release = move.release as unknown as PlayedRelease;
    import('../people/people')
      .then(({ learnFrom }) => learnFrom(person, [release]))
      // A block that goes unlearnt is no reason to disturb the game.
      .catch(() => {});
  });
}

export function hostLocally<G extends GameTypes>(match: Match<G>, slot?: SaveSlot): LocalGame<G> {
  learnHands(match);
  const workerCrashed = createStore(() => false);
  const thinker = workerThinker(() => workerCrashed.setState(true));
  const host = createHost(match, { thinker, save: slot?.write });
  const save = slot && {
    ...slot,
    write: () => slot.write(match),
    endedHere: () => slot.endedHere(match),
  };
  return {
    client: createClient(match.rules, host.connect(peopleAt(match.setup))),
    save: save ?? null,
    workerCrashed,
    toFile: () => saveOf(match),
    branchFile(earlier) {
      const setup = { ...match.setup, branchedAt: earlier.moves.length };
      return saveOf(createMatch<GameTypes>(match.game, setup, earlier));
    },
    replay: () => replayOf(match),
    rest: thinker.stop,
  };
}

/** `null` if the source names no game. A bad link or a damaged save throws an `InputError`. */
export async function openLocalGame(source: MatchSource): Promise<LocalGame | null> {
  const opened = await openMatch(source);
  return opened && hostLocally(opened.match, opened.save);
}

/** From a save's JSON, to be looked at. It is not kept, and counts as no result. */
export const visitingGame = async (file: unknown) => hostLocally(await matchIn(file));

/** A game that is not kept. */
export function practiceGame<G extends GameTypes>(
  ...match: Parameters<typeof createMatch<G>>
): LocalGame<G> {
  return hostLocally(createMatch(...match));
}
