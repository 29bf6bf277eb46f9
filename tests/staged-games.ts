// Games brought to a wanted moment by legal moves, on a tower whose blocks land dead centre.

import { deckFileOf } from '../src/games/carbon/deck-file';
import { powerFailure } from '../src/games/power-failure/game';
import { powerOn } from '../src/games/power-on/game';
import { openingRecord, towerSettingsOf } from '../src/match/engine/opening';
import { extended } from '../src/match/engine/record';
import { seatFor } from '../src/match/seat';
import { PRESETS } from '../src/physics/presets';
import { startingTower } from '../src/physics/starting-tower';
import { deciderOf } from '../src/rules/carbon/decider';
import { events } from '../src/rules/carbon/print-cards';
import { createRandom, pick } from '../src/rules/core/random';
import { riskAt } from './rules/carbon/play-out';

const NAMES = ['Ada', 'Bartholomew', 'Chen Yu-Xuan', 'Dee'];
const MOST_SEEDS = 500;
export const FALLS_AT = 14;
const GAMES = { 'power-failure': powerFailure, 'power-on': powerOn };

/** A table of `count`: one person, and regular bots. */
export const soloSeats = (count) => ['human', ...Array(count - 1).fill('regular')];

export function setupFor(players, seed = 1, game = 'power-failure') {
  const seats = players.map((player, seat) => seatFor(player, NAMES[seat]));
  return { game, seats, preset: PRESETS.standard, seed };
}

/** For a set-up: the built-in deck, but with every event of one kind. */
export function withEvents(game, picture, effects) {
  const { builtIn } = GAMES[game].file;
  const { actions, cities } = builtIn.cards;
  const backs = actions.filter(({ type }) => type === 'event').map(({ weather }) => weather);
  const others = actions.filter(({ type }) => type !== 'event');
  const cards = { actions: [...others, ...events(picture, effects, backs)], cities };
  return { choices: { deck: deckFileOf({ ...builtIn, name: picture, cards }) } };
}

/** The tower's answer: block number `fallsAt` brings it down, and any other stands. */
function stackMove(setup, { towerHeight, turn }, fallsAt) {
  const height = towerHeight + 1;
  const blocks = startingTower({ ...towerSettingsOf(setup), start: Array(height).fill('flat') });
  const verdict =
    height === fallsAt
      ? { outcome: 'collapsed', why: { cause: 'missed', joint: towerHeight, height } }
      : { outcome: 'stood', blocks };
  return { type: 'stack', seat: turn.seat, ...verdict };
}

/** The side of a match that only reads. */
function standing(setup, record) {
  const { rules } = GAMES[setup.game];
  return {
    setup,
    store: { getState: () => record },
    view: (viewer) => rules.view(record.state, viewer),
    log: (viewer) => record.events.map((event) => rules.viewEvent(event, viewer)),
    towerRisk: () =>
      riskAt(
        rules.view(record.state, null),
        Array(24)
          .fill(0)
          .with(FALLS_AT - 1, 1),
      ),
  };
}

const isAnAction = ({ type }) => type !== 'pass';
const anyMove = (moves, _view, random) => pick(random, moves);

/** The first game, from seed 1 on, that reaches a choice whose decider's view passes `wanted`. */
export function stagedGame(
  players,
  wanted,
  { choose = anyMove, game = 'power-failure', table = {}, fallsAt = FALLS_AT } = {},
) {
  const { rules } = GAMES[game];
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const setup = { ...setupFor(players, seed, game), ...table };
    const random = createRandom(seed);
    let record = openingRecord(GAMES[game], setup);
    for (;;) {
      const view = rules.view(record.state, deciderOf(record.state));
      const stacking = view.phase.step === 'stacking';
      if (!stacking && wanted(view)) return standing(setup, record);
      if (view.phase.step === 'over') break;
      const move = stacking
        ? stackMove(setup, view, fallsAt)
        : choose(rules.moves(view).filter(isAnAction), view, random);
      record = extended(record, move, (stacking ? rules.tower : rules).apply(record.state, move));
    }
  }
  throw new Error(`None of ${MOST_SEEDS} games reached that moment.`);
}

/** The first seat is about to take its first action of a turn. */
export const atFirstAction = ({ viewer, phase, turn }) =>
  viewer === 0 && phase.step === 'action' && turn.actions.length === 0;

/** Only the second seat's last action is left, and the tower is too low to fall. */
export const aboutToEnd = ({ viewer, phase, turn, lastTurn, towerHeight }) =>
  viewer === 1 &&
  phase.step === 'action' &&
  turn.number === lastTurn &&
  turn.actions.length === 2 &&
  towerHeight < 6;

/** Everyone hoards plants and cards. */
function hoard(moves, view, random) {
  const isPlant = (move) =>
    view.supply.some(({ id, type }) => id === move.card && type === 'plant');
  const building = view.players[view.viewer].plants.length < (view.viewer === 0 ? 8 : 5);
  const liked = [
    moves.filter((move) => building && move.type === 'build'),
    moves.filter((move) => move.type === 'take' && isPlant(move) === building),
    moves.filter((move) => move.type === 'take'),
    moves,
  ].find((some) => some.length > 0);
  return pick(random, liked);
}

/** Four players, and the first with ten cards in hand and eight plants. */
export function crowdedGame(players = ['human', 'regular', 'novice', 'expert']) {
  const crowded = (view) =>
    atFirstAction(view) && view.hand.length === 10 && view.players[0].plants.length === 8;
  return stagedGame(players, crowded, { choose: hoard });
}
