import { afterEach, describe, expect, test, vi } from 'vitest';
import { checkSave, saveOf } from '../../src/files/save';
import { GAME_IDS } from '../../src/games/catalogue';
import { HANDICAPS } from '../../src/hands/handicaps';
import { simulatedHand } from '../../src/hands/simulated-hand';
import { IN_THIS_THREAD } from '../../src/match/engine/bot-move';
import { freshKey, freshSecret } from '../../src/rooms/codes';
import { LIMITS, PATIENCE_SECONDS } from '../../src/rooms/limits';
import { CHANNEL } from '../../src/rooms/protocol';
import { autopilot, CODE, roomFor, until } from './rooms';

// Every room here is dealt from one key, so that no test depends on chance.
vi.mock('../../src/rooms/codes', async (original) => ({
  ...(await original()),
  freshKey: vi.fn(() => 'c0ffee'.repeat(10) + 'abcd'),
}));
afterEach(() => vi.restoreAllMocks());

const PAIR = ['human', 'human'];
const movesOf = (server) => server.match.store.getState().moves;
const storedMoves = async ({ database }) =>
  JSON.parse((await database.claim(CODE)).save).record.moves;

async function refusalOf(screen, act) {
  const before = screen.state().refusal;
  act();
  await until(() => screen.state().refusal && screen.state().refusal !== before);
  return screen.state().refusal.reason;
}

/** Two people at Reactor 99, with the one whose move it is first. */
async function atFirstMove(options) {
  const server = await roomFor('reactor-99', PAIR, options);
  const screens = await server.begin(2);
  const [mover, other] = screens.toSorted((a) => (a.told().deciding === null ? 1 : -1));
  const [move] = server.match.rules.moves(mover.told().view);
  const message = JSON.stringify({ type: 'play', version: mover.told().version, moves: [move] });
  return { server, mover, other, move, message };
}

describe('the lobby', () => {
  test('seats people by name, and gives bots the seats that are left', async () => {
    const server = await roomFor('power-failure', ['human', 'expert', 'human', 'human']);
    const [ada, ben] = await server.begin(2);
    expect([ada, ben].map(({ state }) => state().room.you)).toEqual([0, 2]);
    const seats = ben
      .told()
      .setup.seats.map(({ player, name }) => (player === 'human' ? name : player));
    expect(seats).toEqual(['Ada', 'expert', 'Ben', 'regular']);
  });

  test('a code and a name do not claim a taken seat, before the start or after it', async () => {
    const server = await roomFor('reactor-99', PAIR);
    const [ada, thief] = [await server.enter(), await server.enter()];
    ada.sit('Ada');
    await until(() => ada.state().room.you === 0);
    expect(await refusalOf(thief, () => thief.sit('Ada', 0))).toBe('no-free-seat');
    expect(await refusalOf(thief, () => thief.sit(' ada'))).toBe('name-taken');
    expect(await refusalOf(thief, () => thief.send({ type: 'start' }))).toBe('not-seated');
    expect(await refusalOf(ada, () => ada.sit('Ada again'))).toBe('already-seated');
    ada.send({ type: 'start' });
    await until(thief.told);
    expect(await refusalOf(thief, () => thief.sit('Ben'))).toBe('no-free-seat');
    expect(await refusalOf(ada, () => ada.send({ type: 'free', seat: 0 }))).toBe('not-now');
    expect((await server.enter(freshSecret())).state().room.you).toBeNull();
  });

  test('frees the seat of someone who has gone, and of nobody who is there', async () => {
    const server = await roomFor('reactor-99', PAIR);
    const [ada, ben] = [await server.enter(), await server.enter()];
    ada.sit('Ada', 0);
    ben.sit('Ben', 1);
    await until(() => ada.state().room.seats.every(({ taken }) => taken));
    expect(await refusalOf(ada, () => ada.send({ type: 'free', seat: 1 }))).toBe('not-away');
    ben.leave();
    ada.send({ type: 'free', seat: 1 });
    await until(() => !ada.state().room.seats[1].taken);
    expect((await server.enter(ben.state().secret)).state().room.you).toBeNull();
  });
});

describe('secrets', () => {
  test.each(GAME_IDS)(
    '%s: no frame holds the key, the generator or a seat’s secret',
    async (game) => {
      const server = await roomFor(game, PAIR);
      const screens = [await server.enter(), ...(await server.begin(2))];
      const stops = screens.slice(1).map((screen) => autopilot(screen));
      await until(() => movesOf(server).length >= 12);
      for (const stop of stops) stop();
      expect(await refusalOf(screens[1], () => screens[1].send({ type: 'export' }))).toBe(
        'not-now',
      );

      const secrets = [freshKey(), 'randomWord', ...server.room.stored.owners];
      secrets.push(screens[1].state().secret, screens[2].state().secret);
      for (const { heard, told, state } of screens) {
        for (const secret of secrets) expect(heard.join()).not.toContain(secret);
        const updates = heard.map((text) => JSON.parse(text).snapshot).filter(Boolean);
        expect(new Set(updates.map(({ viewer }) => viewer))).toEqual(new Set([state().room.you]));
        expect(told().otherViews).toEqual({});
      }
    },
  );

  test('the shared screen can neither move nor see a hand', async () => {
    const { server, move } = await atFirstMove();
    const table = await server.enter();
    await until(table.told);
    expect(table.told().view).toEqual(server.match.view(null));
    table.state().game.play(move);
    await until(() => table.told().refusal);
    expect([table.told().refusal.reason, movesOf(server)]).toEqual(['not-your-seat', []]);
  });

  test('a seat that is opened on a new device is closed on the old', async () => {
    const { server, mover } = await atFirstMove();
    const phone = await server.enter(mover.state().secret);
    await until(() => mover.state().status === 'ended');
    expect(mover.state().trouble).toBe('replaced');
    expect(phone.told().deciding).toBe(mover.state().room.you);
  });

  test.each([true, false])('hints are given only if the room allows them: %s', async (hints) => {
    const { mover } = await atFirstMove({ hints });
    expect((await mover.state().game.hint()) !== null).toBe(hints);
  });

  test('the host refuses an undo after a card has been seen', async () => {
    const { server, mover, move } = await atFirstMove();
    mover.state().game.play(move);
    await until(() => mover.told().movesMade === 1);
    mover.state().game.undo();
    await until(() => mover.told().refusal);
    expect([mover.told().refusal.reason, movesOf(server)]).toEqual(['nothing-to-undo', [move]]);
  });
});

describe('a move', () => {
  test('is stored before anyone is told of it', async () => {
    const { server, mover, other, move } = await atFirstMove();
    const { write } = server.database;
    let finish;
    vi.spyOn(server.database, 'write').mockImplementation(async (...row) => {
      await new Promise((resolve) => (finish = resolve));
      return write(...row);
    });
    const heard = () => mover.heard.length + other.heard.length;
    const before = heard();
    mover.state().game.play(move);
    await until(() => finish);
    expect([movesOf(server), heard()]).toEqual([[move], before]);
    finish();
    await until(() => other.told().movesMade === 1);
    expect(await storedMoves(server)).toEqual([move]);
  });

  test('that cannot be stored is told to nobody, and the room closes', async () => {
    const { server, mover, move } = await atFirstMove();
    vi.spyOn(server.database, 'write').mockRejectedValue('disk full');
    mover.state().game.play(move);
    await until(() => mover.state().status === 'joining');
    expect([server.failures, mover.told().movesMade]).toEqual([['disk full'], 0]);
  });

  test('by a process that has lost the room is not stored', async () => {
    const { server, mover, move } = await atFirstMove();
    await server.database.claim(CODE);
    mover.state().game.play(move);
    await until(() => server.failures.length > 0);
    expect([await storedMoves(server), mover.told().movesMade]).toEqual([[], 0]);
  });

  test.each(['the line is cut', 'the server restarts'])(
    'counts once if its answer is lost, %s, and it is sent again',
    async (mishap) => {
      const { server, mover, other, move, message } = await atFirstMove();
      mover.line.losesAnswers = true;
      mover.line.write(CHANNEL.game, message);
      await until(() => other.told().movesMade === 1);
      if (mishap === 'the line is cut') mover.line.cut();
      else await server.restart();
      await until(() => mover.told().movesMade === 1);
      mover.line.write(CHANNEL.game, message);
      await until(() => mover.told().refusal);
      expect(mover.told().refusal.reason).toBe('stale');
      expect([movesOf(server), mover.state().rejoins]).toEqual([[move], 1]);
    },
  );

  test('counts even if another person makes one at the same moment', async () => {
    const server = await roomFor('power-play', PAIR);
    const screens = await server.begin(2);
    const moves = screens.map(({ told }) => server.match.rules.moves(told().view)[0]);
    screens.forEach(({ state }, seat) => state().game.play(moves[seat]));
    await until(() => screens[0].told().movesMade >= 2);
    expect(movesOf(server).slice(0, 2)).toEqual(moves);
  });

  test('leaves open the decision that another person is making', async () => {
    const server = await roomFor('power-play', PAIR);
    const [ada, ben] = await server.begin(2);
    const { askedAt, version } = ben.told();
    ada.state().game.play(server.match.rules.moves(ada.told().view)[0]);
    await until(() => ben.told().version > version);
    expect([askedAt, ben.told().askedAt]).toEqual([version, version]);
  });
});

test('a bot that sits between two people does not hold the second up for the first', async () => {
  const server = await roomFor('power-play', ['human', 'novice', 'human']);
  const [ada, ben] = await server.begin(2);
  await until(() => ben.told().deciding === 2);
  expect([ada.told().deciding, movesOf(server).map(({ seat }) => seat)]).toEqual([0, [1]]);
});

test('a watcher who comes and goes does not make a bot begin its move again', async () => {
  const { server, mover } = await atFirstMove();
  const think = vi.spyOn(IN_THIS_THREAD, 'think').mockReturnValue(new Promise(() => {}));
  mover.send({ type: 'cover', seat: mover.state().room.you });
  await until(() => think.mock.calls.length > 0);
  (await server.enter()).leave();
  expect(think).toHaveBeenCalledOnce();
});

test('how a simulated hand was told to place a block is stored, so that leaving is no second try', async () => {
  const server = await roomFor('last-one-standing', PAIR);
  const screens = await server.begin(2);
  const { told, state } = screens.find((screen) => screen.told().deciding !== null);
  state().game.play({ type: 'draw', seat: told().deciding });
  await until(() => told().towerAction?.wantsPlacing);
  const writes = vi.spyOn(server.database, 'write');
  state().game.choosePlacing({ mending: 1 });
  await until(() => !told().towerAction?.wantsPlacing);
  expect(JSON.parse(writes.mock.calls[0][2].save).record.placing).toEqual({ mending: 1 });
});

describe('a block in a person’s hand', () => {
  async function inHand() {
    const server = await roomFor('power-failure', PAIR, { assisted: false });
    const screens = await server.begin(2);
    const stops = screens.map((screen) => autopilot(screen));
    await until(() => screens.every(({ told }) => told().towerAction));
    for (const stop of stops) stop();
    const [stacker, watcher] = screens.toSorted((a) => (a.told().towerAction.drives ? -1 : 1));
    const hand = simulatedHand('regular', 1);
    const motionAt = ({ told }) => told().towerAction.motion;
    const tick = () =>
      stacker.state().game.tick(motionAt(stacker).held ? hand(motionAt(stacker)) : undefined);
    const { motion } = server.match.store.getState().towerAction;
    return { server, stacker, watcher, tick, motionAt, motion, made: movesOf(server).length };
  }

  test('goes back to where the host has it, if the line dies in mid-block', async () => {
    const { server, stacker, watcher, tick, motionAt, motion, made } = await inHand();
    for (let ticks = 0; ticks < 30; ticks++) tick();
    await until(() => server.match.ticksRun() === 30);
    stacker.line.losesMessages = true;
    for (let ticks = 0; ticks < 30; ticks++) tick();
    const ahead = motionAt(stacker);
    // The room is heard from before the game is, and a frame may come between them.
    stacker.store.subscribe(({ rejoins }, before) => rejoins > before.rejoins && tick());
    stacker.line.cut();
    await until(() => motionAt(stacker) !== ahead);
    expect(JSON.stringify(motionAt(stacker).poses)).toBe(JSON.stringify(motion.poses));

    while (!motionAt(stacker).verdict) tick();
    const { verdict } = motionAt(stacker);
    await until(() => watcher.told().movesMade > made);
    expect(JSON.stringify(motion.verdict)).toBe(JSON.stringify(verdict));
  });

  test('is not handed to a simulated hand where there are no hints', async () => {
    const { stacker } = await inHand();
    stacker.state().game.choosePlacing({ mending: 1 });
    await until(() => stacker.told().refusal);
    expect(stacker.told().refusal.reason).toBe('no-hints');
  });

  test('is taken up again when its phone wakes after five minutes', async () => {
    const { server, stacker, watcher, tick, motionAt, made } = await inHand();
    for (let ticks = 0; ticks < 30; ticks++) tick();
    await until(() => server.match.ticksRun() === 30);
    stacker.checkLine();
    expect(stacker.state().status).toBe('joined');

    // Nothing tells the phone that its line has died.
    Object.assign(stacker.line, { losesAnswers: true, losesMessages: true });
    const asleep = motionAt(stacker);
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 5 * 60_000);
    stacker.checkLine();
    await until(() => motionAt(stacker) !== asleep);
    expect(JSON.stringify(motionAt(stacker).poses)).toBe(JSON.stringify(asleep.poses));
    while (!motionAt(stacker).verdict) tick();
    await until(() => watcher.told().movesMade > made);
  });

  test('is picked up again after a restart, and the game goes on', async () => {
    const { server, stacker, watcher, tick, motionAt, made } = await inHand();
    for (let ticks = 0; ticks < 30; ticks++) tick();
    await until(() => server.match.ticksRun() === 30);
    const before = motionAt(stacker);
    await server.restart();
    await until(() => motionAt(stacker) !== before);
    expect([server.match.ticksRun(), stacker.told().towerAction.drives]).toEqual([0, true]);
    while (!motionAt(stacker).verdict) tick();
    await until(() => watcher.told().movesMade > made);
    expect(movesOf(server)[made]).toMatchObject({ type: 'stack', seat: stacker.state().room.you });
  });

  test('comes to its verdict without a stacker who leaves after letting go', async () => {
    const { server, stacker, watcher, tick, motionAt, motion, made } = await inHand();
    while (motionAt(stacker).held) tick();
    await until(() => !motion.held);
    stacker.leave();
    await until(() => watcher.told().movesMade > made);
    expect(movesOf(server)[made]).toMatchObject({ type: 'stack', outcome: 'stood' });
  });

  test('is lifted, and put down gently, by a bot that takes it over on its way down', async () => {
    const { server, stacker, watcher, tick, motionAt, motion, made } = await inHand();
    while (motionAt(stacker).held.gap > 0.1) tick();
    await until(() => motion.held.gap <= 0.1);
    const gaps = [];
    const step = motion.step.bind(motion);
    vi.spyOn(motion, 'step').mockImplementation((controls) => {
      if (motion.held) gaps.push(motion.held.gap);
      step(controls);
    });
    stacker.leave();
    watcher.send({ type: 'cover', seat: stacker.state().room.you });
    await until(() => watcher.told().movesMade > made);
    expect(gaps.at(-1)).toBeLessThan(0.15);
    expect(movesOf(server)[made]).toMatchObject({ type: 'stack', outcome: 'stood' });
  });

  test('is finished by the bot that covers its seat', async () => {
    const { server, stacker, watcher, tick, made } = await inHand();
    for (let ticks = 0; ticks < 30; ticks++) tick();
    stacker.leave();
    const seat = stacker.state().room.you;
    watcher.send({ type: 'cover', seat });
    await until(() => watcher.told().movesMade > made);
    expect(movesOf(server)[made]).toMatchObject({ type: 'stack', seat, outcome: 'stood' });
  });
});

describe('an absent player', () => {
  test('is covered by a bot, across a restart too, until they return', async () => {
    const { server, mover, other } = await atFirstMove();
    const seat = mover.state().room.you;
    expect(await refusalOf(other, () => other.send({ type: 'cover', seat }))).toBe('not-away');
    mover.leave();
    other.send({ type: 'cover', seat });
    await until(() => other.told().deciding !== null);
    await server.restart();
    await until(() => other.state().rejoins === 1);
    expect(other.state().room.seats[seat]).toMatchObject({ covered: true, present: false });

    const back = await server.enter(mover.state().secret);
    expect(back.state().room.seats[seat]).toMatchObject({ covered: false, present: true });
    autopilot(other);
    await until(() => back.told()?.deciding === seat);
  });

  test('may be one who is there but keeps everyone waiting, and who can take the seat back', async () => {
    const { mover, other } = await atFirstMove();
    const seat = mover.state().room.you;
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + PATIENCE_SECONDS * 1000);
    other.send({ type: 'cover', seat });
    await until(() => other.told().deciding !== null);
    mover.send({ type: 'reclaim' });
    await until(() => !other.state().room.seats[seat].covered);
    expect(other.told().movesMade).toBeGreaterThan(0);
  });

  test('cannot put that off by anything but a move', async () => {
    const { mover, other } = await atFirstMove();
    const seat = mover.state().room.you;
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + PATIENCE_SECONDS * 1000);
    mover.state().game.noteHint(seat);
    await until(() => other.told().setup.helped);
    other.send({ type: 'cover', seat });
    await until(() => other.state().room.seats[seat].covered || other.state().refusal);
    expect(other.state().refusal).toBeNull();
  });

  test('has blocks stacked and bumps borne, though they stack by hand', async () => {
    const bumps = { chance: 0.5, strength: 0.1 };
    const server = await roomFor('power-failure', PAIR, { assisted: false, bumps });
    const screens = await server.begin(2);
    for (const { send, state } of screens) send({ type: 'cover', seat: state().room.you });
    await until(() =>
      movesOf(server)
        .slice(0, -1)
        .some(({ type }) => type === 'bump'),
    );
    expect(server.failures).toEqual([]);
  });
});

test('a finished game is a save that replays, and a rematch keeps the table', async () => {
  const server = await roomFor('reactor-99', ['human', 'random', 'human']);
  const [ada, ben] = await server.begin(2);
  // Even at instant speed, the end of each round is held for people to read.
  vi.spyOn(server.match.game, 'pausesBefore').mockReturnValue(1);
  for (const screen of [ada, ben]) screen.send({ type: 'cover', seat: screen.state().room.you });
  await until(() => ada.told().result);
  ada.send({ type: 'export' });
  await until(() => ada.state().save);
  const { replays, record } = await checkSave(ada.state().save);
  expect([replays, server.match.rules.result(record.state)]).toEqual([true, ada.told().result]);

  const { seats } = ada.told().setup;
  ada.send({ type: 'rematch' });
  await until(() => ben.state().room.seats[0].wantsRematch);
  expect(ben.state().room.gamesBegun).toBe(1);
  ben.send({ type: 'rematch' });
  await until(() => ada.state().room.gamesBegun === 2 && ada.told());
  expect(ada.told()).toMatchObject({ result: null, setup: { seats } });
  expect(server.room.stored.covered).toEqual([]);
});

test('someone who was away at a rematch is told, and gets the last game, after a restart too', async () => {
  const server = await roomFor('reactor-99', PAIR);
  const [ada, away] = await server.begin(2);
  expect(await refusalOf(ada, () => ada.send({ type: 'export-last' }))).toBe('not-now');
  vi.spyOn(server.match.game, 'pausesBefore').mockReturnValue(1);
  away.leave();
  for (const seat of [0, 1]) ada.send({ type: 'cover', seat });
  await until(() => ada.told().result);
  ada.send({ type: 'export' });
  await until(() => ada.state().save);
  const { save } = ada.state();
  ada.send({ type: 'rematch' });
  await until(() => ada.state().room.gamesBegun === 2);
  // A later write, which leaves the last game out.
  ada.send({ type: 'cover', seat: 0 });
  await until(() => ada.state().room.seats[0].covered);
  await server.restart();

  const ben = await server.enter(away.state().secret);
  const missed = () => ben.state().room.seats.map(({ missedEnding }) => missedEnding);
  expect(missed()).toEqual([false, true]);
  ben.send({ type: 'export-last' });
  await until(() => !missed().includes(true));
  expect(JSON.parse(ben.state().lastSave)).toEqual(save);
});

describe('a remembered person', () => {
  const look = { colour: 'coral', symbol: 'dog' };
  const PLAIN = { look, hand: null, handicap: 'none', headStart: 0 };
  const HELPED = { ...PLAIN, handicap: 'strong', headStart: 2 };

  async function seated(server, name, seat, brings) {
    const screen = await server.enter();
    screen.sit(name, seat, brings);
    await until(() => screen.state().room.you !== null);
    return screen;
  }

  /** Set-up has given the second of three seats the help of `HELPED`. */
  async function roomWithHelp() {
    const server = await roomFor('power-on', ['human', 'human', 'human'], { assisted: false });
    const { stored } = server.room;
    const seats = stored.table.seats.with(1, {
      ...stored.table.seats[1],
      handicap: HANDICAPS.strong,
    });
    const table = { ...stored.table, seats, choices: { headStart: [0, 2, 0] } };
    server.room.change({ ...stored, table });
    return server;
  }

  async function begunBy(screen) {
    screen.send({ type: 'start' });
    await until(screen.told);
    return screen.told().setup;
  }

  test('brings their help, head start and look, which no other seat then has', async () => {
    const server = await roomFor('power-on', ['human', 'human', 'human'], { assisted: false });
    const ada = await seated(server, 'Ada', 1, HELPED);
    await seated(server, 'Ben', 2, PLAIN);
    await server.restart();
    await until(() => ada.state().rejoins === 1);
    const { seats, choices } = await begunBy(ada);
    expect(seats[1]).toMatchObject({ look, handicap: HANDICAPS.strong });
    expect(choices.headStart).toEqual([0, 2, 0]);
    expect(new Set(seats.flatMap((seat) => Object.values(seat.look))).size).toBe(6);
  });

  test('takes it all with them when they give up the seat', async () => {
    const server = await roomWithHelp();
    const ada = await seated(server, 'Ada', 0, HELPED);
    ada.send({ type: 'free', seat: 0 });
    await until(() => ada.state().room.you === null);
    const { seats, choices } = ada.state().room.table;
    expect([seats[0].handicap, seats[0].look]).toEqual([HANDICAPS.none, undefined]);
    expect(choices.headStart).toEqual([0, 2, 0]);
  });

  test('gets the seat that was set up for them, in whatever order people come', async () => {
    const [early, late] = [await roomWithHelp(), await roomWithHelp()];
    await seated(late, 'Ada', undefined, PLAIN);
    const screens = [
      await seated(early, 'Bo', undefined, HELPED),
      await seated(late, 'Cy', undefined, PLAIN),
    ];
    expect(screens.map(({ state }) => state().room.you)).toEqual([1, 2]);
  });

  test('with no help of their own keeps that of the seat they choose, and a bot does not', async () => {
    const chosen = await begunBy(await seated(await roomWithHelp(), 'Bo', 1, PLAIN));
    expect([chosen.seats[1].handicap, chosen.choices.headStart]).toEqual([
      HANDICAPS.strong,
      [0, 2, 0],
    ]);
    const left = await begunBy(await seated(await roomWithHelp(), 'Ada', 0));
    expect([left.seats[1].handicap, left.choices]).toEqual([HANDICAPS.none, {}]);
  });
});

describe('limits', () => {
  test('watchers cannot crowd a player out', async () => {
    const { server, mover } = await atFirstMove();
    for (let count = 0; count < LIMITS.watchersInRoom; count++) await server.enter();
    expect((await server.enter()).state().trouble).toBe('room-full');
    expect((await server.enter(mover.state().secret)).state().status).toBe('joined');
  });

  test('a move that would make the save too long is not made, and the game stays as it was', async () => {
    const { server, mover, other, message } = await atFirstMove();
    const { length } = JSON.stringify(saveOf(server.match));
    vi.spyOn(LIMITS, 'saveCharacters', 'get').mockReturnValue(length);
    const { version } = other.told();
    mover.line.write(CHANNEL.game, message);
    await until(() => other.state().status === 'ended');
    expect([other.state().trouble, other.told().version]).toEqual(['too-long', version]);
    expect(await storedMoves(server)).toEqual([]);
  });

  test('a flood of messages closes its line, and one of reactions is not passed on', async () => {
    vi.spyOn(Date, 'now').mockReturnValue(Date.now());
    const { mover, other } = await atFirstMove();
    const react = () => mover.send({ type: 'react', reaction: 'oops' });
    expect(await refusalOf(mover, () => Array.from({ length: 6 }, react))).toBe('too-fast');
    expect(other.heard.filter((text) => text.includes('oops'))).toHaveLength(5);
    const troubles = [];
    mover.store.subscribe(({ trouble }) => troubles.push(trouble));
    for (let count = 0; count < 500; count++) mover.line.write(CHANNEL.game, '');
    await until(() => troubles.includes('too-fast'));
  });

  test.each(['', '{}', '{"type":"react","reaction":"<b>"}', '{"type":"sit","name":" "}'])(
    'the command %j is refused',
    async (text) => {
      const screen = await (await roomFor('reactor-99', PAIR)).enter();
      expect(await refusalOf(screen, () => screen.line.write(CHANNEL.room, text))).toBe(
        'malformed',
      );
    },
  );
});
