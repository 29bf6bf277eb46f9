import { replaceEqualDeep } from '@tanstack/query-core';
import type { Controls } from '../physics/motion';
import type { AnnouncedAction, ClientMessage } from './protocol';
import { startScript, stepScript, type TowerAction } from './tower-script';

type ControlsMessage = Extract<ClientMessage, { type: 'controls' }>;

export type ShownAction = TowerAction & Pick<AnnouncedAction, 'id' | 'drives'>;

/**
 * A client's own run of a tower action, so that the hand has no lag. It only shows what happens:
 * the verdict that counts is the host's.
 */
export class TowerCopy {
  #action: ShownAction;
  #ticks = 0;
  /** Ticks that another client has run, and this one has yet to. */
  readonly #queued: (Controls | null)[] = [];

  constructor({ ticks, inputs, ...facts }: AnnouncedAction) {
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

  /** Runs one tick, or all that a watcher has been sent. Gives what the host must be told of it. */
  tick(controls?: Controls): ControlsMessage | null {
    const { id, drives, fallen, wantsPlacing, motion } = this.#action;
    // The stacker sees a fall go on while the host's word of it is on its way.
    if (fallen || motion.verdict?.outcome === 'collapsed') stepScript(this.#action);
    else if (!drives) this.#catchUp(this.#ticks + this.#queued.length);
    else if (!wantsPlacing && !motion.verdict) {
      this.#step(controls);
      return { type: 'controls', action: id, from: this.#ticks - 1, ticks: [controls ?? null] };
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
