// Whole games on the measured odds, straight on the rules, keeping what the balance figures need.

import type { Bot } from '../src/bots/bot';
import { CATALOGUE, type GameId } from '../src/games/catalogue';
import type { Game } from '../src/games/game';
import { towerRisk } from '../src/hands/risk';
import { settingsFor } from '../src/physics/preset';
import { PRESETS } from '../src/physics/presets';
import type { Deck } from '../src/rules/carbon/cards';
import { deciderOf } from '../src/rules/carbon/decider';
import type { CarbonEvent } from '../src/rules/carbon/log';
import type { CarbonTypes } from '../src/rules/carbon/types';
import type { Result } from '../src/rules/core/contract';
import { createRandom, deriveSeed, nextFraction } from '../src/rules/core/random';

interface Played {
  readonly result: Result;
  readonly log: readonly CarbonEvent[];
}

/** A game on the `standard` preset, where every seat stacks with the `regular` hand. */
export async function standardTable(id: GameId, deck?: Deck) {
  const game = (await CATALOGUE[id].load()) as Game<CarbonTypes>;
  const { rules } = game;
  const settings = settingsFor(PRESETS.standard, CATALOGUE[id].shape)!;
  const risk = towerRisk(settings, 'regular');
  const startingBlocks = settings.start.map(() => null);

  function play(bots: readonly Bot<CarbonTypes>[], seed: number): Played {
    const [choices, tower] = [createRandom(deriveSeed(seed, 1)), createRandom(deriveSeed(seed, 2))];
    const log: CarbonEvent[] = [];
    let step = rules.setup(
      game.options({ seats: bots.length, startingBlocks, choicesWait: false, deck }),
      seed,
    );
    for (;;) {
      const { state, events } = step;
      log.push(...events);
      if (state.phase.step === 'over') return { result: state.phase.result, log };
      const seat = deciderOf(state);
      if (state.phase.step === 'stacking') {
        const verdict =
          nextFraction(tower) < risk[state.tower.length]!
            ? ({ outcome: 'collapsed', why: null } as const)
            : ({ outcome: 'stood', blocks: [...state.tower, null] } as const);
        step = rules.tower!.apply(state, { type: 'stack', seat, ...verdict });
        continue;
      }
      const view = rules.view(state, seat);
      const situation = {
        view,
        towerRisk: risk,
        get seen() {
          return log.map((event) => rules.viewEvent(event, seat));
        },
      };
      const move = bots[seat]!(situation, choices);
      if (rules.refusal(view, move))
        throw new Error(`Seed ${seed}: ${JSON.stringify(move)} is illegal.`);
      step = rules.apply(state, move);
    }
  }
  return { game, play };
}

/** A shared victory is split among its winners. */
export function winShare({ winners }: Result, seat: number): number {
  return winners.includes(seat) ? 1 / winners.length : 0;
}
