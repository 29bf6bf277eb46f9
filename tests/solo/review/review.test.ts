import { beforeAll, describe, expect, test } from 'vitest';
import { played } from '../../../scripts/train-review/tables';
import { abilitiesOf } from '../../../src/games/carbon/review/prior';
import { answerHint } from '../../../src/match/engine/bot-move';
import { seedFor } from '../../../src/match/engine/seeds';
import { accountOf, mainCause } from '../../../src/solo/review/account';
import { judgeMove, mistakesOf } from '../../../src/solo/review/decisions';
import { layOpen } from '../../../src/solo/review/finished-game';
import { reviewGame } from '../../../src/solo/review/review';
import { turnsOf } from '../../../src/solo/review/turns';
import { setupFor } from '../../staged-games';

const sum = (values) => values.reduce((total, value) => total + value, 0);

describe.each(['power-failure', 'power-on'])('the review of %s', (id) => {
  let finished, game, review;

  beforeAll(async () => {
    finished = await played(setupFor(['regular', 'regular'], 3, id));
    [game, review] = [await layOpen(finished), await reviewGame(finished)];
  });

  test('shares out one win at every turn, and ends at the result', () => {
    const { turns } = review;
    expect(turns.map(({ from }) => from)).toEqual([0, ...turns.slice(0, -1).map(({ to }) => to)]);
    for (const { before } of turns) expect(sum(before)).toBeCloseTo(1, 9);
    expect(turns.at(-1)).toMatchObject({ to: game.moves.length, after: finished.shares });
  });

  test('judges every decision once, an activation together with its payment', () => {
    const decisions = [...game.moves.keys()].filter(
      (index) => !['pay', 'stack'].includes(game.moves[index].type),
    );
    expect(review.moves.map(({ index }) => index)).toEqual(decisions);
    for (const { index, seat, chance, loss } of review.moves) {
      expect(seat).toBe(game.moves[index].seat);
      expect(loss >= 0 && loss <= chance && chance <= 1).toBe(true);
    }
  });

  test('gives the same losses wherever the hidden cards are', async () => {
    const costly = review.moves.filter(({ loss }) => loss > 0.01).slice(0, 10);
    expect(costly).toHaveLength(10);
    for (const move of costly) {
      const other = await layOpen(finished);
      const { state } = other.steps[move.index];
      const rival = 1 - move.seat;
      // The top card's back is in sight. The rest of the deck and the rival's hand change places.
      const { hand } = state.players[rival];
      const hidden = [...hand, ...state.deck.slice(0, -1)].toReversed();
      other.steps[move.index].state = {
        ...state,
        players: state.players.with(rival, {
          ...state.players[rival],
          hand: hidden.slice(0, hand.length),
        }),
        deck: [...hidden.slice(hand.length), ...state.deck.slice(-1)],
        cityDeck: state.cityDeck.toReversed(),
        randomWord: state.randomWord + 1,
      };
      expect(judgeMove(other, move.index)).toMatchObject(move);
    }
  });

  test('names the table’s own hint as the better move', async () => {
    const actions = review.mistakes.flat().filter(({ lesson }) => lesson.hint.move.type !== 'pay');
    expect(actions.length).toBeGreaterThan(0);
    for (const { index, seat, lesson } of actions) {
      const seed = seedFor('bot', game.setup, index);
      const situation = game.situationAt(index, seat);
      expect(lesson.hint).toEqual(await answerHint({ game: id, situation, seed }));
    }
  });

  test('counts a fall against its stacker, and blocks that stand at a risk for them', () => {
    const gambles = review.luck.filter(({ source, risk }) => source === 'tower' && risk > 0.1);
    const luckWhen = (fell) =>
      sum(
        gambles
          .filter((each) => each.fell === fell)
          .map(({ actual, expected, seat }) => actual[seat] - expected[seat]),
      );
    expect(luckWhen(true)).toBeLessThan(0);
    expect(luckWhen(false)).toBeGreaterThan(0);
  });

  test('costs a win if the winning cities are left in the row', () => {
    const index = game.moves.findLastIndex(({ type }) => type === 'claim-cities');
    const { seat } = game.moves[index];
    const situation = game.situationAt(index, seat);
    // In the last turn, with no city won, whoever takes one wins.
    const { view } = situation;
    const players = view.players.map((each) => ({ ...each, cities: [], cityCount: 0 }));
    const plants = view.players[seat].plants;
    const level = players.with(1 - seat, { ...players[1 - seat], plants: [...plants, ...plants] });
    const last = { ...situation, view: { ...view, players: level, lastTurn: view.turn.number } };
    const judge = (cities) =>
      game.reviewer.judge(last, [{ type: 'claim-cities', seat, cities }], { word: 1 });
    expect(judge(game.moves[index].cities)).toMatchObject({ chance: 1, loss: 0 });
    expect(judge([]).loss).toBeGreaterThanOrEqual(0.5);
  });
});

test('an expert starts as the favourite, and is told of no mistake', async () => {
  const game = await layOpen(await played(setupFor(['casual', 'expert'], 3)));
  expect(turnsOf(game)[0].before[1]).toBeGreaterThan(0.8);
  const own = [...game.moves.keys()].filter((index) => game.moves[index].seat === 1).slice(0, 20);
  expect(new Set(own.flatMap((index) => judgeMove(game, index)?.loss ?? []))).toEqual(new Set([0]));
});

test('a person counts as the average bot at the table', () => {
  const { seats } = setupFor(['human', 'novice', 'expert']);
  expect(abilitiesOf(seats)[0]).toEqual({ levels: [0, 0.5, 0, 0, 0, 0.5], hand: 0 });
});

test('the mistakes are the three costliest that differ in turn and topic, if they cost enough', () => {
  const turns = [10, 20, 30, 40, 50, 60].map((to, round) => ({ to, round }));
  const move = (index, loss, topic, seat = 0) => ({ index, seat, loss, lesson: () => ({ topic }) });
  const named = (...moves) => mistakesOf(0, moves, turns).map(({ index }) => index);
  const [sameTurn, sameTopic, rivals] = [
    move(2, 0.3, 'b'),
    move(11, 0.3, 'a'),
    move(12, 0.9, 'c', 1),
  ];
  const lesser = [move(21, 0.1, 'd'), move(31, 0.2, 'e'), move(41, 0.08, 'f')];
  expect(named(move(1, 0.4, 'a'), sameTurn, sameTopic, rivals, ...lesser)).toEqual([1, 31, 21]);
  expect(named(move(1, 0.04, 'a'))).toEqual([]);
});

test('what luck does not explain is put down to choices, and a deal takes no more than there was', () => {
  const both = (chance) => [chance, 1 - chance];
  const turn = (from, before, after) => ({
    from,
    to: from + 5,
    before: both(before),
    after: both(after),
  });
  const stroke = (source, index, expected, actual) => ({
    source,
    index,
    expected: both(expected),
    actual: both(actual),
  });
  const review = {
    turns: [turn(0, 0.5, 0.1), turn(5, 0.1, 0)],
    luck: [stroke('tower', 4, 0.4, 0.1), stroke('cards', 5, 0.4, 0.2)],
  };
  const account = accountOf(review, 0);
  const closeTo = (value) => expect.closeTo(value, 9);
  expect(account).toMatchObject({
    choices: closeTo(-0.15),
    tower: closeTo(-0.3),
    cards: closeTo(-0.05),
  });
  expect([mainCause(account), account.turningPoint.gamble]).toEqual(['tower', review.luck[0]]);
  expect(accountOf(review, 1)).toMatchObject({ tower: closeTo(0.3), cards: closeTo(0.05) });
});
