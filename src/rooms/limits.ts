// What a server allows. docs/hosts/rooms.md states these.

/** A room in which nothing has happened for so long is deleted. */
export const IDLE_DAYS = 30;
export const IDLE_MS = IDLE_DAYS * 24 * 60 * 60 * 1000;

/** A bot may cover someone who is there, but has kept the table waiting for so long. */
export const PATIENCE_SECONDS = 120;

/** The server sends a sign of life this often. A screen that misses three joins again. */
export const PULSE_SECONDS = 5;

export const LIMITS = {
  storedRooms: 20_000,
  roomsFromAddress: 500,
  /** The rules of some games let their players go on for ever. */
  saveCharacters: 5_000_000,
  /** For each process. */
  roomsInPlay: 1000,
  connections: 5000,
  watchersInRoom: 12,
  requestBytes: 256_000,
  messageBytes: 16_000,
} as const;

/** So many `points` in each `duration` of seconds. */
export const RATES = {
  /** From one address. */
  requests: { points: 6000, duration: 60 },
  newRooms: { points: 1000, duration: 3600 },
  wrongGuesses: { points: 10, duration: 60 },
  /** On one connection. */
  messages: { points: 500, duration: 10 },
  reactions: { points: 5, duration: 10 },
} as const;
