import { createMatch } from '../../match/match';
import type { Match } from '../../match/match-state';
import type { MatchSetup } from '../../match/setup';
import type { Stacker } from '../../match/tower-action';
import { PRESETS } from '../../physics/presets';
import type { GameTypes } from '../../rules/core/contract';
import { LEARNER, type Guide } from './guide';

export function beginPractice<G extends GameTypes>(
  { game, setup, record }: Guide<G>,
  stacker?: Stacker,
): Match<G> {
  return createMatch(game, setup, record, stacker);
}

/** The same position, with the learner's blocks stacked by a simulated hand or by their own. */
export function withAssistance<G extends GameTypes>(
  { game }: Guide<G>,
  match: Match<G>,
  assisted: boolean,
  stacker: Stacker,
): Match<G> {
  const { seats } = match.setup;
  const learner = { ...seats[LEARNER]!, hand: assisted ? ('regular' as const) : null };
  const setup = { ...match.setup, seats: seats.with(LEARNER, learner) };
  return createMatch(game, setup, { ...match.store.getState(), handwork: [] }, stacker);
}

/** The same players, with the real cards and a forgiving tower. */
export function firstRealGame({ game, seats }: MatchSetup): Omit<MatchSetup, 'seed'> {
  return { game, seats, preset: PRESETS.easier };
}
