import { describe, expect, test } from 'vitest';
import { checkSave, saveOf } from '../../../src/files/save';
import { CATALOGUE, GAME_IDS, TOWER_GAME_IDS } from '../../../src/games/catalogue';
import { powerFailure } from '../../../src/games/power-failure/game';
import { simulatedHand } from '../../../src/hands/simulated-hand';
import { answerBot, questionFor } from '../../../src/match/engine/bot-move';
import { stackByOdds } from '../../../src/match/engine/by-odds';
import { createMatch } from '../../../src/match/engine/match';
import { createHost } from '../../../src/match/host/host';
import { paymentMoves, suggestedPayment } from '../../../src/rules/carbon/payment-choice';
import { createRandom, pick } from '../../../src/rules/core/random';
import { atFirstAction, setupFor, stagedGame } from '../../staged-games';
import { join, screenOf } from '../clients';
import { holdingABlock, matchOf } from '../matches';

const SEED = 3_141_592_653;
const asJson = (value) => JSON.parse(JSON.stringify(value));

async function twoPeople(id) {
  const setup = setupFor(['human', 'human'], SEED, id);
  const match = createMatch(await CATALOGUE[id].load(), setup, undefined, stackByOdds);
  const host = createHost(match);
  return { match, screens: [[0], [1], []].map((seats) => join(host, match.rules, seats)) };
}

describe.each(GAME_IDS)('in %s', (id) => {
  test('each screen holds its own view and log, through moves and undo, and never the seed', async () => {
    const { match, screens } = await twoPeople(id);
    const random = createRandom(1);
    for (let step = 0; step < 80 && !match.store.getState().result; step++) {
      const { pending, towerAction } = match.store.getState();
      const screen = screens[towerAction?.seat ?? pending[0].by];
      if (towerAction?.fallen) screen.clearWreck();
      else if (towerAction) screen.tick();
      else if (step % 5 === 0 && screen.told().canUndo) screen.undo();
      else screen.play(pick(random, match.rules.moves(screen.told().view)));
      for (const [index, viewer] of [0, 1, null].entries()) {
        const { view, log, otherViews, refusal } = screens[index].told();
        const own = asJson({ view: match.view(viewer), log: match.log(viewer) });
        expect({ view, log, otherViews, refusal }).toEqual({
          ...own,
          otherViews: {},
          refusal: null,
        });
      }
      // Speech and sound are made from a seat's log, with its secrets taken out.
      const spoken = match.log(0).map((event) => match.rules.viewEvent(event, null));
      expect(spoken).toEqual(match.log(null));
    }
    expect(screens.flatMap(({ heard }) => heard).join()).not.toContain(String(SEED));
  });
});

test('a shared screen is sent no card of a hand until its owner has the screen', () => {
  const match = matchOf({ players: ['human', 'human'] });
  const screen = screenOf(match);
  const seat = screen.told().waitsFor;
  const hands = [seat, 1 - seat].map((each) => JSON.stringify(match.view(each).hand));
  const sent = () => hands.map((hand) => screen.heard.join().includes(hand));
  expect(sent()).toEqual([false, false]);
  screen.takeScreen();
  expect(sent()).toEqual([true, false]);
});

test('a payment is taken whole or not at all', () => {
  const canBurn = (view) =>
    atFirstAction(view) && powerFailure.rules.moves(view).some(({ source }) => source === 'coal');
  const staged = stagedGame(['human', 'regular'], canBurn);
  const match = createMatch(powerFailure, staged.setup, staged.store.getState());
  const screen = screenOf(match);
  const { view, movesMade } = screen.told();
  const moves = paymentMoves(view, suggestedPayment(view, 'coal', 1));
  screen.play(...moves.with(-1, { ...moves.at(-1), card: 'none' }));
  expect(screen.told()).toMatchObject({ movesMade, refusal: { reason: 'not-in-hand' } });
  screen.play(...moves);
  expect(screen.told()).toMatchObject({ movesMade: movesMade + moves.length, refusal: null });
});

test('a step cannot go on past a card that it turns up', () => {
  const { rules } = powerFailure;
  const apply = (...move) => ({ ...rules.apply(...move), revealed: true });
  const game = { ...powerFailure, rules: { ...rules, apply } };
  const match = createMatch(game, setupFor(['human', 'human']));
  const seat = match.store.getState().pending[0].by;
  const takes = match.rules.moves(match.view(seat)).filter(({ type }) => type === 'take');
  expect(match.play(takes[0], takes[1])).toEqual({ reason: 'not-one-step' });
});

test.each([
  [0, 1],
  [1, 0],
])('decisions that are open together both count: seat %i, then %i', async (...order) => {
  const { match, screens } = await twoPeople('power-play');
  const { version } = screens[0].told();
  expect(order.map((seat) => screens[seat].told().deciding)).toEqual(order);
  for (const seat of order) {
    screens[seat].write(JSON.stringify({ type: 'play', version, moves: [{ type: 'keep', seat }] }));
  }
  expect(match.store.getState().moves.map(({ seat }) => seat)).toEqual(order);
});

describe.each(TOWER_GAME_IDS)('the discards after a collapse in %s', (game) => {
  const severalOwe = ({ phase }) => phase.step === 'discarding' && new Set(phase.seats).size > 1;
  const staged = stagedGame(Array(3).fill('human'), severalOwe, { game, fallsAt: 5 });
  const { seats: owing } = staged.view(null).phase;
  const afterCollapse = async () =>
    createMatch(await CATALOGUE[game].load(), staged.setup, staged.store.getState());
  const lastMovers = (match) =>
    match.store
      .getState()
      .moves.slice(-owing.length)
      .map(({ seat }) => seat);

  test.each([[owing], [owing.toReversed()]])(
    'all count, made at once in the order %j',
    async (order) => {
      const match = await afterCollapse();
      const host = createHost(match);
      const screens = order.map((seat) => join(host, match.rules, [seat]));
      const asked = screens.map((screen) => screen.told());
      expect(asked.map(({ deciding }) => deciding)).toEqual(order);
      for (const [index, { version, view }] of asked.entries()) {
        const moves = match.rules.moves(view).slice(0, 1);
        screens[index].write(JSON.stringify({ type: 'play', version, moves }));
      }
      expect(lastMovers(match)).toEqual(order);
      expect(match.view(null).phase.step).not.toBe('discarding');
      expect(await checkSave(asJson(saveOf(match)))).toMatchObject({ replays: true });
    },
  );

  test('are asked for in turn at one screen, the next player’s last', async () => {
    const match = await afterCollapse();
    const screen = screenOf(match);
    const next = (match.view(null).turn.seat + 1) % 3;
    const order = [...owing.filter((seat) => seat !== next), next];
    for (const seat of order) {
      expect(screen.told().waitsFor).toBe(seat);
      screen.takeScreen();
      screen.play(match.rules.moves(screen.told().view)[0]);
    }
    expect(lastMovers(match)).toEqual(order);
  });

  test('are answered by every bot, and by the hint, for a seat that is not the first', async () => {
    const match = await afterCollapse();
    const seat = owing.at(-1);
    const legal = match.rules.moves(match.view(seat));
    for (const level of CATALOGUE[game].bots) {
      expect(legal).toContainEqual(await answerBot({ ...questionFor(match, seat), level }));
    }
    const { move } = await join(createHost(match), match.rules, [seat]).hint();
    expect(legal).toContainEqual(move);
  });
});

describe('a block', () => {
  function inHand() {
    const match = holdingABlock();
    const { seat, motion } = match.store.getState().towerAction;
    const host = createHost(match);
    const [watcher, stacker] = [1 - seat, seat].map((each) => join(host, match.rules, [each]));
    const copyAt = (screen) => screen.told().towerAction.motion;
    return { match, host, motion, watcher, stacker, copyAt };
  }

  test('takes the same path for the stacker, the host and a watcher who is behind', () => {
    const { match, motion, watcher, stacker, copyAt } = inHand();
    const [own, watched] = [stacker, watcher].map(copyAt);
    const hand = simulatedHand('regular', 1);
    const path = [];
    for (let tick = 0; !motion.verdict; tick++) {
      stacker.tick(own.held ? hand(own) : undefined);
      path.push(asJson(motion.poses));
      expect(asJson(own.poses)).toEqual(path.at(-1));
      if (tick % 10 > 0 || motion.verdict) continue;
      watcher.tick();
      expect(asJson(watched.poses)).toEqual(path.at(-1));
    }
    expect(asJson(own.verdict)).toEqual(asJson(motion.verdict));
    expect(watcher.told().tower).toEqual(asJson(match.store.getState().tower));
  });

  test('is moved by no screen but its stacker’s', () => {
    const { motion, watcher } = inHand();
    const { poses } = motion;
    watcher.write(JSON.stringify({ type: 'controls', action: 0, from: 0, ticks: [null] }));
    expect(watcher.told().refusal).toEqual({ reason: 'not-your-block' });
    expect(motion.poses).toBe(poses);
  });

  test('is where the hand has it for a screen that joins late', () => {
    const { match, host, motion, stacker, copyAt } = inHand();
    const hand = simulatedHand('regular', 1);
    for (let tick = 0; tick < 50; tick++) stacker.tick(hand(copyAt(stacker)));
    expect(asJson(copyAt(join(host, match.rules, [])).poses)).toEqual(asJson(motion.poses));
  });
});
