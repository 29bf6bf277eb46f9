import { replaceEqualDeep } from '@tanstack/query-core';
import type { Controls } from '../physics/motion';
import type { AnnouncedAction, ClientMessage } from './protocol';
import { startScript, stepScript, type TowerAction } from './tower-script';

type ControlsMessage = Extract<ClientMessage, { type: 'controls' }>;

/**
 * A client's own run of a tower action, so that the hand has no lag. It only shows what happens:
 * the verdict that counts is the host's.
 */
export class TowerCopy {
  readonly id: number;
  #action: TowerAction;
  #drives: boolean;
  #ticks = 0;
  /** Ticks that another client has run, and this one has yet to. */
  readonly #queued: (Controls | null)[] = [];

  constructor({ id, drives, ticks, inputs, ...facts }: AnnouncedAction) {
    this.#drives = drives;
    this.id = id;
    this.#action = { ...facts, ...startScript(facts.script) };
    for (const { ticks: count, ...controls } of inputs) {
      for (let tick = 0; tick < count; tick++) this.#step(controls);
    }
    this.#catchUp(ticks);
  }

  /** The action as the host now describes it. It stays the same object while nothing changes. */
  follow({ drives, ticks, fallen, wantsPlacing }: AnnouncedAction): TowerAction {
    if (fallen || drives) this.#catchUp(ticks);
    this.#drives = drives;
    this.#action = replaceEqualDeep(this.#action, { ...this.#action, fallen, wantsPlacing });
    return this.#action;
  }

  queue(ticks: ControlsMessage['ticks']): void {
    this.#queued.push(...ticks);
  }

  /** Runs one tick if one is due, and gives what the host must be told of it. */
  tick(controls?: Controls): ControlsMessage | null {
    const { fallen, wantsPlacing, motion } = this.#action;
    if (fallen) stepScript(this.#action);
    else if (!this.#drives) this.#catchUp(this.#ticks + Math.min(1, this.#queued.length));
    else if (!wantsPlacing && !motion.verdict) {
      this.#step(controls);
      const ticks = [controls ?? null];
      return { type: 'controls', action: this.id, from: this.#ticks - 1, ticks };
    }
    return null;
  }

  #step(controls?: Controls): void {
    stepScript(this.#action, controls);
    this.#ticks++;
  }

  #catchUp(ticks: number): void {
    while (this.#ticks < ticks) this.#step(this.#queued.shift() ?? undefined);
  }
}
