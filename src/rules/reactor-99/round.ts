import type { Seat } from '../core/contract';
import { firstSeat } from '../core/first-seat';
import { createRandom, shuffled, type Seed } from '../core/random';
import { DECK, STARTING_TOKENS } from './cards';
import { draftOf, type Draft } from './draft';
import type { Board, ReactorOptions } from './state';
import { beginTurn, drawUp } from './turn';
import { nextSurvivor, survivors } from './turn-order';

const FEWEST_SEATS = 2;
const MOST_SEATS = 6;

function clearBoard(leader: Seat): Omit<Board, 'first' | 'round' | 'turnNumber'> {
  return {
    discards: [],
    meter: 0,
    direction: 'left',
    turn: { seat: leader, owed: 1, extras: 0, passesBuck: false },
    phase: { step: 'play' },
    leader,
  };
}

function deal(draft: Draft, leader: Seat): void {
  const { state, events } = draft;
  const random = { word: state.randomWord };
  Object.assign(state, clearBoard(leader));
  state.drawPile = shuffled(random, DECK);
  state.randomWord = random.word;
  state.round++;
  for (const player of state.players) player.hand = [];
  const tokens = state.players.map((player) => player.tokens);
  events.push({ type: 'round-began', round: state.round, leader, tokens });
  for (const seat of survivors(state.players)) drawUp(draft, seat);
  beginTurn(draft, leader, 1);
}

export function setUp({ seats, first: chosen }: ReactorOptions, seed: Seed): Draft {
  if (!Number.isInteger(seats) || seats < FEWEST_SEATS || seats > MOST_SEATS) {
    throw new RangeError(`The game is for ${FEWEST_SEATS} to ${MOST_SEATS} seats, not ${seats}.`);
  }
  const random = createRandom(seed);
  const first = firstSeat(random, seats, chosen);
  const draft = draftOf({
    ...clearBoard(first),
    first,
    round: 0,
    turnNumber: 0,
    players: Array.from({ length: seats }, () => ({ hand: [], tokens: STARTING_TOKENS })),
    drawPile: [],
    randomWord: random.word,
  });
  deal(draft, first);
  return draft;
}

/** Ends the game if one player is left, and otherwise deals the next round. */
export function gatherCards(draft: Draft): void {
  const { state, events } = draft;
  const { players, phase, turn, leader } = state;
  const [winner, ...others] = survivors(players);
  if (winner !== undefined && others.length === 0) {
    state.phase = { step: 'over', winner };
    events.push({ type: 'game-over', winner, tokens: players.map(({ tokens }) => tokens) });
  } else if (phase.step === 'wash') {
    deal(draft, nextSurvivor(players, leader, 'left'));
  } else {
    const stillIn = players[turn.seat]!.tokens > 0;
    deal(draft, stillIn ? turn.seat : nextSurvivor(players, turn.seat, 'left'));
  }
}
