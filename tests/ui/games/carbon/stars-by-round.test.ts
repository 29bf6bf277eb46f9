import { expect, test } from 'vitest';
import { starsByRound } from '../../../../src/ui/games/carbon/stars-by-round';
import { stagedGame } from '../../../staged-games';

test.each(['power-failure', 'power-on'])(
  'the graph of %s runs from nothing to the final score, a point a round',
  (game) => {
    const ended = ({ phase }) => phase.step === 'over' && phase.result.ending === 'cities';
    const match = stagedGame(['human', 'regular', 'novice'], ended, { game });
    const { result } = match.view(null).phase;
    const rounds = starsByRound(match.log(null));
    expect(rounds).toHaveLength(result.rounds + 1);
    expect(rounds[0]).toEqual([0, 0, 0]);
    expect(rounds.at(-1)).toEqual(result.scores);
  },
);

test('stars are counted in the round that won them, which a missed turn may open', () => {
  const won = (seat, stars) => ({ type: 'cities-won', seat, cities: [{ stars }] });
  const log = [
    { type: 'game-started', seats: 2 },
    { type: 'turn-started', round: 1 },
    won(0, 2),
    { type: 'turn-missed', round: 2 },
    { type: 'turn-started', round: 2 },
    won(1, 5),
  ];
  expect(starsByRound(log)).toEqual([
    [0, 0],
    [2, 0],
    [2, 5],
  ]);
});
