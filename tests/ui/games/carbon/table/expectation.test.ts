import { expect, test } from 'vitest';
import { endWarning, expectation } from '../../../../../src/ui/games/carbon/table/expectation';
import { edition } from '../../../../../src/ui/games/power-failure/edition';
import { nameSeats } from '../../../../../src/ui/kit/seats';
import { stagedGame } from '../../../../staged-games';

const PLAYERS = ['human', 'human', 'human'];

test('the seat that must discard is asked to, and the others are told who it is', () => {
  const match = stagedGame(
    PLAYERS,
    ({ phase, viewer, turn }) => phase.step === 'discarding' && viewer === 0 && turn.seat !== 0,
  );
  const line = (viewer) =>
    expectation(match.view(viewer), nameSeats(match.setup.seats), null, edition.words);
  expect(line(0)).toMatch(/choose a card from your hand/);
  expect(line(1)).toBe('Ada has to discard a card.');
});

test('an owed discard is put down to a tax while one is unpaid, and then to the tower', () => {
  const line = (wanted) => {
    const owing = ({ phase }) => phase.next === 'open-turn' && wanted(phase);
    const match = stagedGame(PLAYERS, owing, { table: { choicesWait: true } });
    const view = match.view(match.view(null).turn.seat);
    return expectation(view, nameSeats(match.setup.seats), null, edition.words);
  };
  expect(line(({ tax }) => tax === 2)).toMatch(/^You owe 2 cards in tax/);
  expect(line(({ tax }) => tax === 0)).toMatch(/^You owe a card for the fallen tower/);
});

/** The warning of each turn of the first game that ends this way. */
function warningsBefore(ending, options) {
  let warnings = [];
  stagedGame(
    PLAYERS,
    (view) => {
      if (view.phase.step === 'over') return view.phase.result.ending === ending;
      if (view.turn.number === 1) warnings = [];
      warnings[view.turn.number] = endWarning(view, edition);
      return false;
    },
    options,
  );
  return warnings;
}

test('the last round is counted down', () => {
  expect(warningsBefore('cities').slice(-3)).toEqual([
    null,
    'Last round: 2 turns left',
    'Last turn',
  ]);
});

test('a stalemate is announced a whole round ahead', () => {
  const idle = (moves) => moves.find(({ type }) => type === 'take') ?? moves[0];
  const counts = warningsBefore('stalemate', { choose: idle }).map((text) => text?.match(/\d/)[0]);
  expect(counts.slice(-4)).toEqual([undefined, '3', '2', '1']);
});
