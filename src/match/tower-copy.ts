import { replaceEqualDeep } from '@tanstack/query-core';
import type { Controls } from '../physics/motion';
import type { AnnouncedAction, ClientMessage } from './protocol';
import { startScript, stepScript, type TowerAction } from './tower-script';

type ControlsMessage = Extract<ClientMessage, { type: 'controls' }>;

export type ShownAction = TowerAction & Pick<AnnouncedAction, 'drives'>;

/** A watcher keeps about so many ticks in hand, which smooths over a network's uneven delivery. */
const TICKS_IN_HAND = 10;

/**
 * A client's own run of a tower action, so that the hand has no lag. It only shows what happens:
 * the verdict that counts is the host's.
 */
export class TowerCopy {
  readonly id: number;
  #action: ShownAction;
  #ticks = 0;
  /** Towards a watcher's next tick, which costs `TICKS_IN_HAND`. */
  #earned = 0;
  /** Ticks that another client has run, and this one has yet to. */
  readonly #queued: (Controls | null)[] = [];

  constructor({ id, ticks, inputs, ...facts }: AnnouncedAction) {
    this.id = id;
    this.#action = { ...facts, ...startScript(facts.script) };
    for (const { ticks: count, ...controls } of inputs) {
      for (let tick = 0; tick < count; tick++) this.#step(controls);
    }
    this.#catchUp(ticks);
  }

  /** The action as the host now describes it. It stays the same object while nothing changes. */
  follow({ drives, ticks, fallen, wantsPlacing }: AnnouncedAction): ShownAction {
    if (fallen || drives) this.#catchUp(ticks);
    const now = { ...this.#action, drives, fallen, wantsPlacing };
    this.#action = replaceEqualDeep(this.#action, now);
    return this.#action;
  }

  queue(ticks: ControlsMessage['ticks']): void {
    this.#queued.push(...ticks);
  }

  /** Runs one tick if one is due, and gives what the host must be told of it. */
  tick(controls?: Controls): ControlsMessage | null {
    const { drives, fallen, wantsPlacing, motion } = this.#action;
    if (fallen) stepScript(this.#action);
    else if (!drives) this.#watch();
    else if (!wantsPlacing && !motion.verdict) {
      this.#step(controls);
      const ticks = [controls ?? null];
      return { type: 'controls', action: this.id, from: this.#ticks - 1, ticks };
    }
    return null;
  }

  /** The more ticks wait, the faster they are run, so the pace settles at that of their sender. */
  #watch(): void {
    this.#earned += this.#queued.length;
    const due = Math.floor(this.#earned / TICKS_IN_HAND);
    this.#earned %= TICKS_IN_HAND;
    this.#catchUp(this.#ticks + due);
  }

  #step(controls?: Controls): void {
    stepScript(this.#action, controls);
    this.#ticks++;
  }

  #catchUp(ticks: number): void {
    while (this.#ticks < ticks) this.#step(this.#queued.shift() ?? undefined);
  }
}
