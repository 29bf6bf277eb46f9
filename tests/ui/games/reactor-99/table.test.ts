import { expect, test } from 'vitest';
import { previewOf } from '../../../../src/rules/reactor-99/preview';
import { reactorRules as rules } from '../../../../src/rules/reactor-99/rules';
import { stationsOf } from '../../../../src/ui/games/reactor-99/crew/stations';
import { reactorCue } from '../../../../src/ui/games/reactor-99/cues';
import { logLine, standings, tokensByRound } from '../../../../src/ui/games/reactor-99/log';
import { expectation } from '../../../../src/ui/games/reactor-99/table/expectation';
import { nameSeats } from '../../../../src/ui/kit/seats';
import { positions, tableWith } from '../../../rules/reactor-99/table';

const TENS = ['ten', 'ten', 'ten'];
const players = ['human', 'regular', 'regular', 'regular'].map((player) => ({ player, name: '' }));
const seats = nameSeats(players);
const ROUND = { type: 'round-began' };
const TURN = { type: 'turn-began', seat: 0, owed: 1 };

test('the crew shows who plays, who is next the way that play goes, and who is out', () => {
  const hands = [['reverse'], TENS, ['five'], []];
  const table = tableWith({ hands, tokens: [3, 3, 3, 0], meter: 95 });
  table.play('reverse');
  const stations = stationsOf(table.view(null), [ROUND, TURN, ...table.log]);
  expect(stations.map(({ duty, mood }) => `${duty} ${mood}`)).toEqual([
    'null calm',
    'next worried',
    'playing worried',
    'out asleep',
  ]);
  expect(stations.map(({ played }) => played.length)).toEqual([1, 0, 0, 0]);
});

test('the prompt follows a Buck through to the meltdown', () => {
  const table = tableWith({ hands: [TENS, ['five']], meter: 85, owed: 2 });
  const lines = ['ten', 'overload'].flatMap((move) => {
    const before = expectation(table.view(0), seats, false);
    table.play(move);
    return before;
  });
  expect([...lines, expectation(table.view(0), seats, true)]).toEqual([
    'The buck stops with you: play two cards.',
    'Nothing fits. The reactor is about to blow!',
    'You lose a spark token.',
  ]);
});

test('the log and the sound tell of a Spark, a vent and a meltdown', () => {
  const table = tableWith({ hands: [['spark'], ['vent'], ['redline'], TENS], meter: 80 });
  table.play('spark', 11);
  for (const move of ['vent', 'redline', 'overload']) table.play(move);
  const told = table.log.filter(({ type }) => type === 'card-played' || type === 'overloaded');
  expect(told.map((event) => [logLine(event, seats).text, reactorCue(event, {})])).toEqual([
    ['You played Spark as 11: 91.', 'alarm'],
    ['Watt played Vent Steam: 81.', 'steam'],
    ['Volt played Redline: 99.', 'alarm'],
    [expect.stringMatching(/^Meltdown! Ohm held only Load 10, .* at 99, .* left 2\.$/), 'blast'],
  ]);
});

test('the graph runs from the deal to the last token, a round at a time', () => {
  const { state, log } = [...positions(3, 1)].at(-1);
  const rounds = tokensByRound(log);
  expect(rounds).toHaveLength(state.round + 1);
  expect([rounds[0], rounds.at(-1)]).toEqual([
    [3, 3, 3],
    state.players.map(({ tokens }) => tokens),
  ]);
});

test('the final score lists those who are out by how long they lasted', () => {
  const game = [...positions(5, 1)];
  const lastRoundOf = (seat) =>
    game.findLast(({ state }) => state.players[seat].tokens > 0).state.round;
  const { state, log } = game.at(-1);
  const [winner, ...out] = standings(log);
  const rounds = out.map(({ seat }) => lastRoundOf(seat));
  expect(winner).toEqual({ seat: state.phase.winner, outIn: null });
  expect(out.map(({ outIn }) => outIn)).toEqual(rounds);
  expect(rounds).toEqual([...new Set(rounds)].toSorted((a, b) => b - a));
  expect(out).toHaveLength(4);
});

test('through a whole game, the total under a card is the one that playing it gives', () => {
  const [shown, given] = [[], []];
  for (const { state } of positions(3, 2)) {
    const view = rules.view(state, state.turn.seat);
    for (const move of rules.moves(view).filter(({ type }) => type === 'play')) {
      const card = view.hand.find(({ id }) => id === move.card);
      shown.push(previewOf(view, move.seat, card, move.value));
      given.push({ total: rules.apply(state, move).state.meter, fits: true });
    }
  }
  expect(shown.length).toBeGreaterThan(100);
  expect(shown).toEqual(given);
});

test('the players may choose who starts', () => {
  const starters = [0, 1, 2].map((first) => rules.setup({ seats: 3, first }, 1).state.turn.seat);
  expect(starters).toEqual([0, 1, 2]);
  expect(() => rules.setup({ seats: 3, first: 3 }, 1)).toThrow('no seat 3');
});
