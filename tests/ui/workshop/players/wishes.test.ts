import { expect, test } from 'vitest';
import { followSeats, useWishes } from '../../../../src/ui/workshop/players/wishes';

test('when a seat goes, what was said of the other hands stays with their owners', () => {
  const seats = [{}, { person: 'kit' }, {}, {}];
  useWishes.setState({ stacksLike: { 'seat 0': 'expert', kit: 'novice', 'seat 3': 'measured' } });
  followSeats(seats, seats.slice(1));
  expect(useWishes.getState().stacksLike).toEqual({ kit: 'novice', 'seat 2': 'measured' });
});
