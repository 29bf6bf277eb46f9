import type { Seat } from '../core/contract';
import { totalStars } from './cards';
import type { Draft } from './edition';
import type { CarbonResult } from './turn';
import { clockwise, roundOf } from './turn-order';

function leaders(seats: readonly number[], measure: (seat: number) => number): number[] {
  const best = Math.max(...seats.map(measure));
  return seats.filter((seat) => measure(seat) === best);
}

/** A `culprit` cannot win. */
export function endGame(
  { state, edition, events }: Draft,
  ending: CarbonResult['ending'],
  culprit: Seat | null = null,
): void {
  const { players, first, turn, collapses } = state;
  const scores = players.map((player) => totalStars(player.cities));
  const contenders = clockwise(0, players.length).filter((seat) => seat !== culprit);
  const mostStars = leaders(contenders, (seat) => scores[seat]!);
  const winners = leaders(mostStars, (seat) => edition.tieBreak(players[seat]!));
  const rounds = roundOf(turn, players.length);
  const result = { winners, scores, first, turns: turn.number, rounds, collapses, ending };
  state.phase = { step: 'over', result };
  events.push({ type: 'game-over', result });
}
