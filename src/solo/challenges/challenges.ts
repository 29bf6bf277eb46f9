import type { MatchSetup, SeatSetup } from '../../match/setup';
import { setupOf, type Challenge } from './challenge';
import type { ChallengeId } from './order';
import { STACKING_PUZZLES } from './stacking-puzzles';
import { TURN_PUZZLES } from './turn-puzzles';
import { WHOLE_GAMES } from './whole-games';

export const CHALLENGES: Readonly<Record<ChallengeId, Challenge>> = {
  ...STACKING_PUZZLES,
  ...TURN_PUZZLES,
  ...WHOLE_GAMES,
};

export function challengeSetup(id: ChallengeId, player: SeatSetup, seed: number): MatchSetup {
  const challenge = CHALLENGES[id];
  const scenario = { challenge: id, ...challenge.scenario };
  return setupOf({ ...challenge, scenario }, player, seed);
}
