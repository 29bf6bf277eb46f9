// A jitter buffer for the tower. A network delivers another's ticks in bursts, and the verdict on
// their heels. Here they wait, with all that follows them, until the stage has shown what came before.

import { createClient, type GameClient } from '../match/client';
import type { AnnouncedAction, HostMessage } from '../match/protocol';
import { ticksIn } from '../physics/units';
import type { Rules } from '../rules/core/contract';

/** With so many ticks waiting, they are shown at life speed. */
const TICKS_IN_HAND = ticksIn(0.25);
/** A screen that falls further behind skips ahead. */
const MOST_WAITING = ticksIn(5);
/** So much of a collapse is shown, however soon the host clears it. */
const WRECK_TICKS = ticksIn(2.5);
/** Nothing waits for a stage that has been still for so long, as in a hidden tab. */
const STALL_MS = 500;

export interface Playout {
  readonly game: GameClient;
  /** Takes each of the host's messages after the first. */
  receive(text: string): void;
}

export function playOut(rules: Rules, first: string, send: (text: string) => void): Playout {
  let deliver: (text: string) => void;
  const client = createClient(rules, (receive) => {
    deliver = receive;
    deliver(first);
    return send;
  });
  const action = () => client.store.getState().towerAction;

  /** Each tick is a message of its own. */
  const waiting: HostMessage[] = [];
  let wreckTicksLeft = 0;
  let lastFrameAt = -Infinity;
  /** The client may have been given ticks that it has yet to run. */
  let hasSkipped = false;
  let stall: ReturnType<typeof setTimeout> | undefined;

  function deliverNext(): void {
    const wasFallen = action()?.fallen;
    deliver(JSON.stringify(waiting.shift()));
    if (action()?.fallen && !wasFallen) wreckTicksLeft = WRECK_TICKS;
  }

  function isNextDue(): boolean {
    if (wreckTicksLeft > 0 && action()?.motion.phase === 'falling') return false;
    return waiting[0]!.type !== 'controls' || waiting.length > MOST_WAITING;
  }

  function deliverDue(): void {
    while (waiting.length > 0 && isNextDue()) deliverNext();
    if (waiting.length > 0) stall ??= setTimeout(skipAll, STALL_MS);
  }

  function forgetStall(): void {
    clearTimeout(stall);
    stall = undefined;
  }

  function skipAll(): void {
    forgetStall();
    while (waiting.length > 0) deliverNext();
    [wreckTicksLeft, hasSkipped] = [0, true];
  }

  function receive(text: string): void {
    const message = Date.now() - lastFrameAt < STALL_MS && (JSON.parse(text) as HostMessage);
    if (!message || (message.type === 'update' && message.afresh)) {
      skipAll();
      return deliver(text);
    }
    if (message.type !== 'controls') waiting.push(message);
    else {
      const { from, ticks } = message;
      waiting.push(...ticks.map((each, at) => ({ ...message, from: from + at, ticks: [each] })));
    }
    deliverDue();
  }

  /** The more ticks wait, the faster they go, so the pace settles at that of their sender. */
  function towerSpeed(): number {
    lastFrameAt = Date.now();
    if (action()?.drives !== false || action()!.motion.verdict) return 1;
    // The root evens out the bursts, and still catches up soon after a long gap.
    const speed = Math.sqrt(waiting.length / TICKS_IN_HAND);
    // No more ticks are coming, so there is no need to spare these.
    const isEndKnown = waiting.some((each) => each.type === 'update' && ends(each.action));
    return hasSkipped || isEndKnown ? Math.max(1, speed) : speed;
  }

  const ends = (later: AnnouncedAction | null) => later?.id !== action()!.id || later.fallen;

  const tick: GameClient['tick'] = (controls) => {
    if (action()?.fallen) wreckTicksLeft--;
    else if (waiting[0]?.type === 'controls') deliverNext();
    client.tick(controls);
    hasSkipped = false;
    forgetStall();
    deliverDue();
  };

  return { game: { ...client, tick, towerSpeed }, receive };
}
