import type { Step } from '../core/contract';
import { firstSeat } from '../core/first-seat';
import { createRandom, type Seed } from '../core/random';
import { deckFor } from './cards';
import type { Form, StandingOptions, StandingTypes } from './types';

const WHOLE_BOX = 24;

type Chosen = Pick<StandingOptions, 'seats' | 'together'>;

function formOf({ seats, together }: Chosen): Form {
  if (together !== undefined) return 'together';
  return seats === 1 ? 'alone' : 'versus';
}

/** A larger table has fewer lives, so that whoever is out first has not long to wait. */
export function usualLives(chosen: Chosen): number {
  if (formOf(chosen) !== 'versus' || chosen.seats <= 3) return 3;
  return chosen.seats === 4 ? 2 : 1;
}

export function setUp(options: StandingOptions, seed: Seed): Step<StandingTypes> {
  const { seats, startingBlocks, together, blocks = 'hex' } = options;
  const random = createRandom(seed);
  const first = firstSeat(random, seats, options.first);
  const form = formOf(options);
  const startingLives = options.lives ?? usualLives(options);
  const lives = Array<number>(seats).fill(startingLives);
  const deck = form === 'alone' ? [] : deckFor(blocks);
  const height = startingBlocks.length;
  return {
    state: {
      form,
      goal: together ?? WHOLE_BOX,
      startingLives,
      lives,
      out: [],
      startingBlocks,
      tower: startingBlocks,
      tallest: height,
      deck,
      undrawn: deck,
      first,
      seat: first,
      card: null,
      stacked: 0,
      turns: 1,
      round: 1,
      collapses: 0,
      ending: null,
      word: random.word,
    },
    events: [
      { type: 'began', form, lives, height },
      { type: 'turn-started', seat: first, round: 1 },
    ],
    revealed: false,
  };
}
