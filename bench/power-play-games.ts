// Whole games of Power Play between bots, with all that bench/power-play.ts counts in them.

import type { BotLevel } from '../src/games/bot';
import { powerPlay } from '../src/games/power-play/game';
import { createRandom, deriveSeed } from '../src/rules/core/random';
import { decider } from '../src/rules/power-play/board';
import { deckOf } from '../src/rules/power-play/cards';
import { FACTION_IDS } from '../src/rules/power-play/factions';
import type { PlayEvent } from '../src/rules/power-play/log';
import type { PlayOptions } from '../src/rules/power-play/state';

const { rules } = powerPlay;

/** Every ordered pair, so that each faction meets each other from both seats. */
export const PAIRINGS = FACTION_IDS.flatMap((one) =>
  FACTION_IDS.filter((other) => other !== one).map((other) => [one, other]),
);

export function play(levels: readonly BotLevel[], options: PlayOptions, seed: number) {
  let { state } = rules.setup(options, seed);
  const log: PlayEvent[] = [];
  /** Milliseconds of CPU time, for each of the first seat's decisions in the turns of a round. */
  const thinking: number[] = [];
  let windows = 0;
  for (let made = 0; !rules.result(state); made++) {
    const seat = decider(state);
    const situation = { view: rules.view(state, seat), seen: [] };
    const start = process.cpuUsage();
    const move = powerPlay.bot(levels[seat]!)(situation, createRandom(deriveSeed(seed, made)));
    const { user, system } = process.cpuUsage(start);
    if (state.stack.length > 0 && !state.question) windows++;
    else if (seat === 0 && state.phase.step === 'turn') thinking.push((user + system) / 1000);
    const step = rules.apply(state, move);
    state = step.state;
    log.push(...step.events);
  }
  const factions = state.players.map(({ faction }) => faction);
  const undrawn = new Set(state.secrets.flatMap(({ deck }) => deck.map(({ id }) => id)));
  const drawn = factions.flatMap(deckOf).filter(({ id }) => !undrawn.has(id));
  return { ...rules.result(state)!, factions, drawn, log, windows, thinking };
}

export type Played = ReturnType<typeof play>;

export function duels(
  levels: readonly BotLevel[],
  seeds: readonly number[],
  responses: PlayOptions['responses'] = 'asked',
): Played[] {
  return seeds.map((seed, index) =>
    play(levels, { seats: 2, responses, factions: PAIRINGS[index % PAIRINGS.length]! }, seed),
  );
}
