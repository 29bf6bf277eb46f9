// One screen's side of a game. Its store holds what the host has told it, and nothing else.

import { replaceEqualDeep } from '@tanstack/query-core';
import { shallow } from 'zustand/shallow';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Hint } from '../games/bot';
import type { Controls } from '../physics/motion';
import type { GameTypes, Rules, Seat } from '../rules/core/contract';
import type { Speed } from './pace';
import type {
  ClientMessage,
  Connect,
  HostMessage,
  Refusal,
  ViewerState,
  TableFacts,
  Update,
} from './protocol';
import type { StackingHelp } from './setup';
import { TowerCopy, type ShownAction } from './tower-copy';
import type { AssistedPlacing } from './tower-script';

export interface ClientState<G extends GameTypes = GameTypes> extends ViewerState<G>, TableFacts {
  /** The events so far, as the viewer saw them. */
  readonly log: readonly G['event'][];
  /** While this is set, seats have to wait. A collapse stays here until `clearWreck`. */
  readonly towerAction: ShownAction | null;
  /** Why the host refused this client's last message, until the next update. */
  readonly refusal: Refusal | null;
  /** What stopped a bot. */
  readonly failure: string | null;
}

export interface GameClient<G extends GameTypes = GameTypes> {
  readonly rules: Rules<G>;
  /** A part that an update leaves equal stays the same object. */
  readonly store: Pick<StoreApi<ClientState<G>>, 'getState' | 'getInitialState' | 'subscribe'>;
  /** The moves of one step. The host makes all of them, or none. */
  play(...moves: readonly G['move'][]): void;
  undo(): void;
  /** The expert's advice, or `null` if the game has moved on. Rejects if the expert fails. */
  hint(): Promise<Hint<G> | null>;
  /** For a hint that this screen has worked out by itself. The host notes those that it gives. */
  noteHint(seat: Seat): void;
  /** Answers `wantsPlacing`, or has a simulated hand place the block that a person holds. */
  choosePlacing(placing: AssistedPlacing): void;
  /** Advances the tower by one tick. `controls` are a person's; a simulated hand has its own. */
  tick(controls?: Controls): void;
  /** In a room: how many times faster than life to tick in this frame. Ask in every frame. */
  readonly towerSpeed?: () => number;
  clearWreck(): void;
  setHelp(seat: Seat, help: StackingHelp): void;
  /** The person whom the game waits for says that they have the screen. */
  takeScreen(): void;
  /** The screen has been out of sight, so anyone may have it. */
  putDown(): void;
  /** Bots and forced moves go at this speed. They wait until it is first set, and while it is `null`. */
  setSpeed(speed: Speed | null): void;
  /** They also wait until the returned function is called. */
  hold(): () => void;
}

/** The events of the moves that took the game from one state to the next. An undo has none. */
export function newEvents<G extends GameTypes>(now: ClientState<G>, earlier: ClientState<G>) {
  return now.movesMade > earlier.movesMade ? now.log.slice(now.log.length - now.newEvents) : [];
}

export function createClient<G extends GameTypes>(
  rules: Rules<G>,
  connect: Connect,
): GameClient<G> {
  let store: StoreApi<ClientState<G>>;
  let tower: TowerCopy | null = null;
  let speed: Speed | null = null;
  let holds = 0;
  const askingForHints: {
    resolve(this: void, hint: Hint<G> | null): void;
    reject(error: Error): void;
  }[] = [];

  function apply({ afresh, snapshot, table, log, action }: Update<G>): void {
    if (afresh) for (const { resolve } of askingForHints.splice(0)) resolve(null);
    const old: Partial<ClientState<G>> = store?.getState() ?? {};
    const { log: oldLog = [], setup, towerSettings, remote, towerAction, ...oldSnapshot } = old;
    if (afresh || action?.id !== towerAction?.id) tower = action && new TowerCopy(action);
    const sameLog = log.events.length === 0 && log.from === oldLog.length;
    const state = {
      ...replaceEqualDeep(oldSnapshot, snapshot),
      ...(table && replaceEqualDeep({ setup, towerSettings, remote }, table)),
      log: sameLog ? oldLog : [...oldLog.slice(0, log.from), ...log.events],
      towerAction: action && tower!.follow(action),
      refusal: null,
    };
    if (!store) store = createStore(() => ({ ...state, ...table!, failure: null }));
    else if (!shallow({ ...old, ...state }, old)) store.setState(state);
  }

  function refused(request: ClientMessage['type'] | undefined, refusal: Refusal): void {
    // Ticks that were on their way when the block changed. The update has put that right.
    if (request === 'controls' && refusal.reason === 'stale') return;
    if (request !== 'hint') store.setState({ refusal });
    else if (refusal.reason !== 'bot-failed') askingForHints.shift()?.resolve(null);
    else askingForHints.shift()?.reject(new Error(refusal.reason));
  }

  const write = connect((text) => {
    const message = JSON.parse(text) as HostMessage<G>;
    switch (message.type) {
      case 'update':
        return apply(message);
      case 'controls':
        return tower?.queue(message.ticks);
      case 'refused':
        return refused(message.request, message.refusal);
      case 'hint':
        return askingForHints.shift()?.resolve(message.hint);
      case 'failed':
        return store.setState({ failure: message.cause });
    }
  });
  const send = (message: ClientMessage) => write(JSON.stringify(message));
  const version = () => store.getState().version;

  function sendPace(): void {
    if (!store.getState().remote) send({ type: 'pace', speed: holds > 0 ? null : speed });
  }

  return {
    rules,
    store: store!,
    play: (...moves) => send({ type: 'play', version: version(), moves: [...moves] }),
    undo: () => send({ type: 'undo', version: version() }),
    hint: () =>
      new Promise((resolve, reject) => {
        askingForHints.push({ resolve, reject });
        send({ type: 'hint', version: version() });
      }),
    noteHint: (seat) => send({ type: 'hinted', seat }),
    choosePlacing: (placing) => send({ type: 'place', version: version(), placing }),
    tick(controls) {
      const ticked = store.getState().waitsFor === null && tower?.tick(controls);
      if (ticked) send(ticked);
    },
    clearWreck: () => send({ type: 'clear-wreck', version: version() }),
    setHelp: (seat, help) => send({ type: 'help', seat, help }),
    takeScreen: () => send({ type: 'take-screen' }),
    putDown: () => send({ type: 'put-down' }),
    setSpeed(wanted) {
      speed = wanted;
      sendPace();
    },
    hold() {
      holds++;
      sendPace();
      return () => {
        holds--;
        sendPace();
      };
    },
  };
}
