// A recorded game holds only choices: each seat's moves, and where an assisted player wants each
// block. What becomes of a block is left to the simulated hand and the physics, every time.

import { CATALOGUE } from '../../src/games/catalogue';
import { createMatch } from '../../src/match/engine/match';
import type { Match } from '../../src/match/engine/match-state';
import { finishTowerAction, playBotMove } from '../../src/match/engine/play-out';
import { seatFor } from '../../src/match/seat';
import type { AssistedPlacing } from '../../src/match/tower-script';
import { FACES } from '../../src/physics/block';
import type { GameTypes } from '../../src/rules/core/contract';
import { challengeSetup } from '../../src/solo/challenges/challenges';
import type { ChallengeId } from '../../src/solo/challenges/order';

export const RECORDINGS = 'tests/solo/challenges/recorded-games.json';

export interface Recording {
  readonly seed: number;
  /** Such as `take gas-fuel-2; activate gas 1 0; pay gas-fuel-2; place flat steady`. */
  readonly steps: string;
}

/** The three spots that the page offers an assisted seat, and their `mending`. */
const SPOTS = { steady: 1, middle: 0, nasty: -1 };

const wordsOf = (value: unknown): unknown[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(wordsOf) : [value];

export const moveText = ({ seat: _seat, ...move }: GameTypes['move']) => wordsOf(move).join(' ');

export function placingText({ face = 'flat', mending }: AssistedPlacing): string {
  return `place ${face} ${Object.entries(SPOTS).find(([, each]) => each === mending)?.[0]}`;
}

const PLACINGS = FACES.flatMap((face) =>
  Object.values(SPOTS).map((mending) => ({ face, mending })),
);

function take(match: Match, step: string): void {
  const { towerAction, pending } = match.store.getState();
  const placing = towerAction && PLACINGS.find((each) => placingText(each) === step);
  if (placing) return match.choosePlacing(placing);
  const seat = pending[0]?.by;
  const legal = typeof seat === 'number' ? match.rules.moves(match.view(seat)) : [];
  const move = legal.find((each) => moveText(each) === step);
  if (!move) throw new Error(`"${step}" cannot be played here.`);
  playBotMove(match, move);
}

/** Plays a challenge to its end, with the regular hand stacking for the player. */
export async function playAssisted(
  id: ChallengeId,
  seed: number,
  nextStep: (match: Match) => string | Promise<string>,
): Promise<Match> {
  const setup = challengeSetup(id, { ...seatFor('human'), hand: 'regular' }, seed);
  const match = createMatch(await CATALOGUE[setup.game].load(), setup);
  for (;;) {
    const { towerAction, result } = match.store.getState();
    if (result) return match;
    if (towerAction && !towerAction.wantsPlacing) finishTowerAction(match);
    else take(match, await nextStep(match));
  }
}
