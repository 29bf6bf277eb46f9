import { describe, expect, test } from 'vitest';
import { CATALOGUE, GAME_IDS } from '../../../src/games/catalogue';
import { stackByOdds } from '../../../src/match/engine/by-odds';
import { createMatch } from '../../../src/match/engine/match';
import { shareScreen } from '../../../src/match/host/audience';
import { seatFor } from '../../../src/match/seat';
import { peopleAt } from '../../../src/match/setup';
import { PRESETS } from '../../../src/physics/presets';
import { createRandom, pick } from '../../../src/rules/core/random';
import { stagedReactor } from '../../ui/games/reactor-99/staged';
import { screenOf } from '../clients';
import { holdingABlock, matchOf } from '../matches';

const ONLOOKER = { viewer: null, inPublic: null, waitsFor: null, handOver: null };
const waitsFor = (seat, handOver) => ({ ...ONLOOKER, waitsFor: seat, handOver });

/** A screen of two people and a bot, on a match that stands wherever the test puts it. */
function stage(options = {}, isForced = () => false) {
  const match = matchOf({ players: ['human', 'human', 'regular'] });
  const screen = shareScreen({ ...match, setup: { ...match.setup, ...options } }, [0, 1], isForced);
  function at(state) {
    match.store.setState({ towerAction: null, ...state });
    return screen.audience();
  }
  return {
    ...screen,
    secret: (by) => at({ pending: [{ by, private: true }] }),
    open: (by) => at({ pending: [{ by, private: false }] }),
    block: (seat, action) => at({ towerAction: { type: 'stack', seat, hand: null, ...action } }),
    over: () => at({ pending: [] }),
  };
}

/** The first person has taken the screen, and sees their cards. */
function withFirstPerson(...options) {
  const screen = stage(...options);
  screen.secret(0);
  screen.take();
  return screen;
}

test.each([
  [['regular', 'human'], 1],
  [['regular', 'novice'], null],
])('a table of %j is always seen by %s', (players, viewer) => {
  expect(screenOf(matchOf({ players })).told()).toMatchObject({ ...ONLOOKER, viewer });
});

describe('with several people', () => {
  test('a curtain comes before another person’s cards, and a bar before anything public', () => {
    const screen = withFirstPerson();
    expect(screen.secret(0)).toEqual({ ...ONLOOKER, viewer: 0 });
    expect(screen.secret(1)).toEqual(waitsFor(1, 'curtain'));
    expect(screen.block(1)).toEqual(waitsFor(1, 'bar'));
    expect(screen.block(1, { hand: () => {}, wantsPlacing: true })).toEqual(waitsFor(1, 'bar'));
    expect(screen.open(1)).toEqual(waitsFor(1, 'bar'));
    screen.take();
    expect(screen.open(1)).toEqual({ ...ONLOOKER, inPublic: 1 });
  });

  test('no hand is shown while a bot decides or once the game is over', () => {
    expect([withFirstPerson().secret(2), withFirstPerson().over()]).toEqual([ONLOOKER, ONLOOKER]);
  });

  test('a person stacks and goes on in public with no step, and then asks for their cards', () => {
    const screen = withFirstPerson();
    expect(screen.open(0)).toEqual({ ...ONLOOKER, viewer: 0 });
    expect(screen.block(0)).toEqual(ONLOOKER);
    expect(screen.open(0)).toEqual({ ...ONLOOKER, inPublic: 0 });
    expect(screen.secret(0)).toEqual(waitsFor(0, 'cards'));
  });

  test('after a bot, the same person decides in public at once, but is not handed a block', () => {
    const screen = withFirstPerson();
    screen.open(2);
    expect(screen.open(0)).toEqual({ ...ONLOOKER, inPublic: 0 });
    expect(screen.block(0)).toEqual(waitsFor(0, 'bar'));
  });

  test('a wreck, a simulated hand and a forced move ask nobody to take the screen', () => {
    const screen = withFirstPerson({}, () => true);
    expect(screen.block(1, { fallen: true })).toEqual(ONLOOKER);
    expect(screen.block(1, { hand: () => {} })).toEqual(ONLOOKER);
    expect(screen.open(1)).toEqual({ ...ONLOOKER, inPublic: 1 });
  });

  test('a screen that has been out of sight is nobody’s', () => {
    const screen = withFirstPerson();
    screen.putDown();
    expect(screen.open(0)).toEqual(waitsFor(0, 'bar'));
  });

  test('open hands change hands with no step, and a bot’s cards stay hidden', () => {
    const screen = withFirstPerson({ openHands: true });
    expect(screen.block(0)).toEqual({ ...ONLOOKER, viewer: 0 });
    expect(screen.secret(2)).toEqual(ONLOOKER);
    expect(screen.secret(1)).toEqual({ ...ONLOOKER, viewer: 1 });
    screen.putDown();
    expect(screen.block(0)).toEqual({ ...ONLOOKER, viewer: 0 });
  });

  test.each([null, 'regular'])('the block waits, as do its face and undo: hand %s', (hand) => {
    const match = holdingABlock();
    match.setHelp(match.store.getState().towerAction.seat, { hand });
    const before = match.store.getState();
    const { poses } = before.towerAction.motion;
    const controls = screenOf(match);
    controls.choosePlacing({ face: 'flat' });
    controls.tick();
    controls.undo();
    expect(before.undoTrail).not.toEqual([]);
    expect(match.store.getState()).toBe(before);
    expect(before.towerAction.motion.poses).toBe(poses);
  });
});

test('once one of two people is out, the other takes the screen once and keeps it', () => {
  const firstIsOut = ({ viewer, players }) =>
    viewer === 0 && players[0].tokens === 0 && players[1].tokens > 1 && players[2].tokens > 1;
  const match = stagedReactor(['human', 'human', 'regular'], firstIsOut);
  const { told, takeScreen } = screenOf(match);
  const steps = [];
  const viewers = new Set();
  while (match.view(null).players.every(({ tokens }, seat) => seat === 0 || tokens > 0)) {
    const { waitsFor: seat, handOver } = told();
    if (handOver) steps.push([seat, handOver]);
    takeScreen();
    if (steps.at(-1)?.[0] === 1) viewers.add(told().viewer);
    match.play(match.rules.moves(match.view(match.view(null).turn.seat))[0]);
  }
  expect([...viewers]).toEqual([1]);
  expect(steps.filter(([seat]) => seat === 1)).toEqual([[1, 'bar']]);
  expect(steps.filter(([, handOver]) => handOver !== 'bar')).toEqual([]);
});

const PUT_DOWN_EVERY = 37;

describe.each(GAME_IDS)('in a whole game of %s', (id) => {
  test.each([false, true])('only who has the screen acts: open hands %s', async (open) => {
    const game = await CATALOGUE[id].load();
    const seats = ['human', 'novice', 'human'].map((player) => seatFor(player));
    const setup = { game: id, seats, preset: PRESETS.standard, openHands: open, seed: 3 };
    const match = createMatch(game, setup, undefined, stackByOdds);
    const random = createRandom(3);
    const faults = [];
    const screen = screenOf(match);
    let holder = null;
    let changes = 0;

    for (let now = match.store.getState(); !now.result; now = match.store.getState()) {
      const fault = (what) => faults.push(`${what}, after ${now.moves.length} moves`);
      if (now.moves.length % PUT_DOWN_EVERY === 0) {
        screen.putDown();
        holder = null;
      }
      const { towerAction, pending } = now;
      const asked = screen.told().waitsFor ?? screen.told().deciding;
      const seat = towerAction?.seat ?? asked ?? pending[0].by;
      const view = match.view(seat);
      const situation = () => ({ view, seen: match.log(seat), towerRisk: match.towerRisk(seat) });
      // Random play would never finish a network.
      const choose = () =>
        id === 'power-grid'
          ? game.bot('novice')(situation(), random)
          : pick(random, match.rules.moves(view));
      const move = towerAction ? null : choose();
      const act = (through) => (move ? through.play(move) : through.tick());

      if (!peopleAt(setup).includes(seat) || screen.told().forced) act(match);
      else {
        const { told, takeScreen } = screen;
        const isLast =
          holder === null && [0, 2].some((each) => game.rules.isOut?.(now.state, each));
        if (open) {
          if (holder !== seat) changes++;
          if (told().handOver || told().viewer !== seat) fault('open hands took a step');
        } else if (holder !== seat && !isLast) {
          changes++;
          const { viewer, inPublic } = told();
          act(screen);
          screen.undo();
          if (match.store.getState() !== now) fault('a control was live');
          if (viewer !== null || inPublic !== null) fault('the table had a player');
        } else if (move && !pending[0].private && told().handOver) {
          fault('the same person was asked again');
        }
        takeScreen();
        holder = seat;
        act(screen);
        if (match.store.getState() === now) throw new Error('The controls stayed dead.');
      }
      match.clearWreck();
    }
    expect(faults).toEqual([]);
    expect(changes).toBeGreaterThan(10);
  });
});
