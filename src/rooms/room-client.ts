// One screen's side of a room. It joins again by itself whenever the line is lost, and is then told
// everything afresh. What was sent down a dead line is never sent again, so no move is made twice.

import { createStore, type StoreApi } from 'zustand/vanilla';
import type { GameClient } from '../match/client';
import type { Rules, Seat } from '../rules/core/contract';
import { freshSecret } from './codes';
import { PULSE_SECONDS } from './limits';
import type { Dial, Line } from './line';
import { playOut, type Playout } from './playout';
import {
  CHANNEL,
  RoomError,
  type Belongings,
  type Channel,
  type CommandRefusal,
  type Reaction,
  type RoomCommand,
  type RoomNews,
  type RoomView,
  type Trouble,
} from './protocol';
import { batchingTicks } from './tick-batches';

export interface RoomState {
  /** While `joining`, the room and the game are as they were last heard of. `ended` is final. */
  readonly status: 'joining' | 'joined' | 'ended';
  /** Why the line is down. */
  readonly trouble: Trouble | null;
  readonly room: RoomView | null;
  /** A new client for each game in the room. */
  readonly game: GameClient | null;
  /** The finished game's save file, once `export` has been answered. */
  readonly save: unknown;
  /** The text of the save of the game before, once `export-last` has been answered. */
  readonly lastSave: string | null;
  /** The latest of each. Every one is a new object. */
  readonly reaction: { readonly seat: Seat; readonly reaction: Reaction } | null;
  readonly refusal: { readonly reason: CommandRefusal } | null;
  /** Proves the seat. Whoever wants it back later must keep this. */
  readonly secret: string | undefined;
  readonly rejoins: number;
}

export interface RoomClient {
  readonly store: Pick<StoreApi<RoomState>, 'getState' | 'getInitialState' | 'subscribe'>;
  /** Takes this seat, or else the first that is free. */
  sit(name: string, seat?: Seat, brings?: Belongings): void;
  send(command: Exclude<RoomCommand, { type: 'sit' }>): void;
  /** After the device may have slept. Its timers slept too, and would be slow to miss the server. */
  checkLine(): void;
  leave(): void;
}

interface RoomOptions {
  readonly dial: Dial;
  readonly rules: Rules;
  readonly secret?: string | undefined;
  /** For how long it tries to join again. */
  readonly patienceMs?: number;
}

/** Trying again will not help. */
const FINAL: readonly Trouble[] = [
  'malformed',
  'other-origin',
  'no-such-room',
  'other-build',
  'unreadable',
  'no-server',
  'replaced',
  'room-full',
  'too-long',
];

/** The waits between tries grow, and vary so that a restarted server is not rushed. */
const waitBefore = (attempt: number) =>
  Math.min(3000, 200 * 2 ** attempt) * (0.5 + Math.random() / 2);

export function enterRoom({ dial, rules, secret, patienceMs = Infinity }: RoomOptions): RoomClient {
  const store = createStore<RoomState>(() => ({
    status: 'joining',
    trouble: null,
    room: null,
    game: null,
    save: null,
    lastSave: null,
    reaction: null,
    refusal: null,
    secret,
    rejoins: 0,
  }));
  let line: Line | null = null;
  let sendToHost: ((text: string) => void) | null = null;
  let playout: Playout | null = null;
  let heardAt = Date.now();
  let retry: ReturnType<typeof setTimeout> | undefined;
  /** Since the room was last heard from. */
  let outage: { readonly since: number; attempts: number } | null = null;

  const send = (command: RoomCommand) => line?.send(CHANNEL.room, JSON.stringify(command));

  function hearRoom(room: RoomView): void {
    const before = store.getState();
    const isNewGame = room.gamesBegun !== before.room?.gamesBegun;
    const isBack = before.status === 'joining' && before.room !== null;
    if (isNewGame) playout = null;
    outage = null;
    store.setState({
      status: 'joined',
      trouble: null,
      room,
      rejoins: before.rejoins + Number(isBack),
      ...(isNewGame && { game: null, save: null, lastSave: null }),
    });
  }

  function hearGame(text: string): void {
    // Not before the game has been told afresh, as the old run of a block would spoil the new.
    const heardOn = line;
    sendToHost ??= batchingTicks((sent) => line === heardOn && line?.send(CHANNEL.game, sent));
    if (playout) return playout.receive(text);
    const begun = playOut(rules, text, (message) => playout === begun && sendToHost?.(message));
    playout = begun;
    store.setState({ game: begun.game });
  }

  function receive(channel: Channel, text: string): void {
    heardAt = Date.now();
    if (channel === CHANNEL.game) return hearGame(text);
    const news = JSON.parse(text) as RoomNews;
    if (news.type === 'room') hearRoom(news.room);
    else if (news.type === 'reaction') store.setState({ reaction: news });
    else if (news.type === 'refused') store.setState({ refusal: news });
    else if (news.type === 'save') store.setState({ save: news.save });
    else if (news.type === 'last-save') store.setState({ lastSave: news.text });
  }

  function closed(trouble: Trouble): void {
    [line, sendToHost] = [null, null];
    if (store.getState().status === 'ended') return;
    outage ??= { since: Date.now(), attempts: 0 };
    const givesUp = FINAL.includes(trouble) || Date.now() - outage.since > patienceMs;
    if (!givesUp) retry = setTimeout(join, waitBefore(outage.attempts++));
    store.setState({ status: givesUp ? 'ended' : 'joining', trouble });
  }

  function join(): void {
    dial(store.getState().secret, { receive, closed }).then(
      (opened) => {
        if (store.getState().status === 'ended') return opened.close();
        [line, heardAt] = [opened, Date.now()];
      },
      (error: unknown) => closed(error instanceof RoomError ? error.reason : 'unreachable'),
    );
  }

  join();
  return {
    store,
    send,
    sit(name, seat, brings) {
      const own = store.getState().secret ?? freshSecret();
      store.setState({ secret: own, refusal: null });
      send({ type: 'sit', name, secret: own, seat, brings });
    },
    checkLine() {
      if (!line || Date.now() - heardAt < 2 * PULSE_SECONDS * 1000) return;
      line.close();
      closed('unreachable');
    },
    leave() {
      clearTimeout(retry);
      line?.close();
      [line, sendToHost] = [null, null];
      store.setState({ status: 'ended' });
    },
  };
}
