// The things that can be asked of a server from outside a room, and who may ask how often.

import { RateLimiterMemory } from 'rate-limiter-flexible';
import { checked } from '../input/schema';
import { CODE, freshCode } from '../rooms/codes';
import { LIMITS, RATES } from '../rooms/limits';
import { REQUESTS, RoomError, type RoomSummary } from '../rooms/protocol';
import { isLoopback } from './callers';
import type { Database } from './database';
import { denial, readingRoom } from './faults';
import { newRoom } from './seating';
import type { Sockets } from './sockets';
import { digestOf, readRoom, seatOf, writeRoom } from './stored-room';

interface GateOptions {
  readonly build: string;
  readonly database: Database;
  readonly reserve: Sockets['reserve'];
  /** Where other devices reach this server. */
  readonly addresses: () => readonly string[];
}

export type Gate = ReturnType<typeof createGate>;

async function spend(limiter: RateLimiterMemory, address: string): Promise<void> {
  await limiter.consume(address).catch(() => {
    throw new RoomError('too-fast', 'this address has asked too often; wait a while');
  });
}

/** Each takes an unchecked request and its sender's address, and throws a `RoomError` or an `InputError`. */
export function createGate({ build, database, reserve, addresses }: GateOptions) {
  const requests = new RateLimiterMemory(RATES.requests);
  const newRooms = new RateLimiterMemory(RATES.newRooms);
  const wrongGuesses = new RateLimiterMemory(RATES.wrongGuesses);

  function checkBuild(theirs: string): void {
    if (theirs === build) return;
    throw new RoomError('other-build', 'the server runs another version of Carbon Tower');
  }

  /** No one address can fill the server, but for its own computer's. */
  async function checkSpace(address: string): Promise<void> {
    const { storedRooms, roomsFromAddress } = LIMITS;
    if ((await database.count()) >= storedRooms) {
      throw new RoomError('server-full', `the server keeps at most ${storedRooms} rooms`);
    }
    if (!isLoopback(address) && (await database.count(digestOf(address))) >= roomsFromAddress) {
      throw new RoomError('too-many-rooms', `an address may keep ${roomsFromAddress} rooms`);
    }
  }

  async function countGuess(guesser: string, isWrong: boolean): Promise<void> {
    const { consumedPoints } = await wrongGuesses.penalty(guesser, Number(isWrong));
    if (consumedPoints <= wrongGuesses.points) return;
    throw new RoomError('too-many-guesses', 'too many wrong guesses; wait a minute');
  }

  async function read(code: string, secret: string | undefined, address: string) {
    await spend(requests, address);
    const row = CODE.test(code) ? await database.find(code) : undefined;
    if (!row) return null;
    const room = await readingRoom(code, () => readRoom(row.room));
    const { table, stage, waitingFor } = room;
    return {
      game: table.game,
      seats: table.seats.map(({ player, name, style }) => ({ player, name, style })),
      stage,
      waitingFor,
      you: seatOf(room, secret),
      expiresAt: row.expires,
      addresses: isLoopback(address) ? addresses() : [],
    } satisfies RoomSummary;
  }

  // Apart from the codes, as a screen that lost a race for a seat comes back with a useless secret.
  const countWrongSecret = (code: string, address: string) =>
    countGuess(`${address} ${code}`, true);

  /** After too many wrong guesses, a right code is refused too, unless it comes with a seat's secret. */
  async function find(code: string, secret: string | undefined, address: string) {
    const room = await read(code, secret, address);
    if (room && room.you !== null) return room;
    await countGuess(address, !room);
    if (secret !== undefined) await countWrongSecret(code, address);
    if (!room) throw denial('no-such-room');
    return room;
  }

  return {
    async open(body: unknown, address: string): Promise<string> {
      const request = checked(REQUESTS.open, body);
      checkBuild(request.build);
      await spend(newRooms, address);
      const room = await newRoom(request.setup, request.terms);
      await checkSpace(address);
      const code = freshCode();
      await database.add(code, writeRoom(room), digestOf(address));
      return code;
    },

    async look(body: unknown, address: string): Promise<RoomSummary> {
      const { code, secret } = checked(REQUESTS.look, body);
      return find(code, secret, address);
    },

    /** Without the right secret it does not tell whether the room exists, so it cannot test a code. */
    async recall(body: unknown, address: string): Promise<RoomSummary | null> {
      const { code, secret } = checked(REQUESTS.recall, body);
      const room = await read(code, secret, address);
      if (room && room.you !== null) return room;
      await countWrongSecret(code, address);
      return null;
    },

    async join(body: unknown, address: string) {
      const { build: theirs, code, secret } = checked(REQUESTS.join, body);
      checkBuild(theirs);
      await find(code, secret, address);
      return reserve({ code, secret });
    },
  };
}
