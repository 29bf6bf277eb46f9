import { expect, test } from 'vitest';
import { powerFailure } from '../../../src/games/power-failure/game';
import { createMatch } from '../../../src/match/engine/match';
import { stagedGame } from '../../staged-games';
import { screenOf } from '../clients';

/** Three people, just after the first has toppled the tower, with hands of these sizes. */
function afterCollapse(sizes, table = {}) {
  const { setup, store } = stagedGame(
    ['human', 'human', 'human'],
    ({ phase, players }) =>
      phase.next === 'end-turn' &&
      phase.seats.join() === '0,1,2' &&
      players.every(({ handSize, owedDiscards }) => handSize > 1 && owedDiscards === 0),
    { table },
  );
  const record = store.getState();
  const players = record.state.players.map((player, seat) => ({
    ...player,
    hand: player.hand.slice(0, sizes[seat]),
  }));
  const match = createMatch(powerFailure, setup, {
    ...record,
    state: { ...record.state, players },
  });
  return { match, screen: screenOf(match) };
}

/** What each person is shown before their discard, and then before the next turn. */
function stepsOf({ match, screen }) {
  const steps = [];
  for (;;) {
    const { waitsFor, handOver, forced, viewer, pending } = screen.told();
    steps.push(forced ? `${pending[0].by} forced` : `${waitsFor ?? viewer} ${handOver ?? 'plays'}`);
    if (match.view(null).phase.step === 'action') return steps;
    screen.takeScreen();
    const seat = screen.told().deciding ?? pending[0].by;
    (forced ? match : screen).play(match.rules.moves(match.view(seat))[0]);
  }
}

test('after a collapse, whoever plays next discards last, and keeps the screen', () => {
  expect(stepsOf(afterCollapse([2, 2, 2]))).toEqual([
    '0 curtain',
    '2 curtain',
    '1 curtain',
    '1 plays',
  ]);
});

test.each([
  [
    [1, 2, 2],
    ['0 forced', '2 curtain', '1 curtain', '1 plays'],
  ],
  [
    [2, 2, 1],
    ['0 curtain', '1 curtain', '2 forced', '1 curtain'],
  ],
])('a last card is discarded without the screen: hands of %j', (sizes, steps) => {
  expect(stepsOf(afterCollapse(sizes))).toEqual(steps);
});

test('a forced discard shows nobody’s hand', () => {
  expect(afterCollapse([1, 2, 2]).screen.told()).toMatchObject({
    forced: true,
    view: { hand: [] },
    otherViews: {},
  });
});

test('open hands go round with no step', () => {
  const steps = stepsOf(afterCollapse([2, 2, 2], { openHands: true }));
  expect(steps).toEqual(['0 plays', '2 plays', '1 plays', '1 plays']);
});

test('the host says how much of the log a person had seen when they last moved', () => {
  const table = afterCollapse([2, 2, 2], { openHands: true });
  const { log, eventsSeen } = table.screen.told();
  expect(eventsSeen).toBeUndefined();
  stepsOf(table);
  // The other two had each discarded a card.
  expect(table.screen.told().eventsSeen).toBe(log.length + 2);
});
