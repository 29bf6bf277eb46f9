// A turn: draw a card, and stack what it shows until that is done or the tower falls.

import type { Seat, Step, TowerBlocks } from '../core/contract';
import { nextIndex } from '../core/random';
import { CARDS } from './cards';
import type { Ending, StandingEvent, StandingState, StandingTypes, Table } from './types';

type StandingStep = Step<StandingTypes>;

/** Once a player is out, a fall takes only so many blocks off the tower as it last stood. */
export const BLOCKS_LOST = 2;

export const mustDraw = ({ card, deck, ending }: Table) => !ending && !card && deck.length > 0;

export const blocksThisTurn = ({ card }: Table) => (card ? CARDS[card].blocks : 1);

/** The next seat that has a life left. */
export function seatAfter({ lives }: Table, seat: Seat): Seat {
  const others = lives.map((_, step) => (seat + step + 1) % lives.length);
  return others.find((other) => lives[other]! > 0) ?? seat;
}

function endTurn(state: StandingState, events: readonly StandingEvent[]): StandingStep {
  const seat = seatAfter(state, state.seat);
  const placeOf = (each: Seat) => (each - state.first + state.lives.length) % state.lives.length;
  const round = state.round + Number(placeOf(seat) <= placeOf(state.seat));
  return {
    state: { ...state, seat, round, turns: state.turns + 1, card: null, stacked: 0 },
    events: [...events, { type: 'turn-started', seat, round }],
    revealed: true,
  };
}

function endGame(state: StandingState, ending: Ending, events: readonly StandingEvent[]) {
  const ended: StandingEvent = { type: 'ended', ending };
  return { state: { ...state, ending }, events: [...events, ended], revealed: true };
}

export function draw(state: StandingState): StandingStep {
  const random = { word: state.word };
  const index = nextIndex(random, state.undrawn.length);
  const card = state.undrawn[index]!;
  const undrawn = state.undrawn.length > 1 ? state.undrawn.toSpliced(index, 1) : state.deck;
  return {
    state: { ...state, card, undrawn, word: random.word },
    events: [{ type: 'drew', seat: state.seat, card }],
    revealed: true,
  };
}

export function blockStood(before: StandingState, tower: TowerBlocks): StandingStep {
  const height = tower.length;
  const tallest = Math.max(before.tallest, height);
  const state = { ...before, tower, tallest, stacked: before.stacked + 1 };
  const events: StandingEvent[] = [{ type: 'stood', seat: state.seat, height }];
  if (height >= state.goal) return endGame(state, 'height', events);
  if (state.stacked < blocksThisTurn(state)) return { state, events, revealed: true };
  return endTurn(state, events);
}

/** While somebody is out and waiting, the tower stays tall, so that the next falls come soon. */
function rebuiltTower({ out, tower, startingBlocks }: Table): TowerBlocks {
  const kept = out.length > 0 ? tower.length - BLOCKS_LOST : 0;
  return kept > startingBlocks.length ? tower.slice(0, kept) : startingBlocks;
}

export function towerFell(before: StandingState): StandingStep {
  const { form, seat, card } = before;
  const versus = form === 'versus';
  const lives = before.lives.map((left, each) => (versus && each !== seat ? left : left - 1));
  const goesOut = versus && lives[seat] === 0;
  const out = goesOut ? [...before.out, seat] : before.out;
  const state = { ...before, lives, out, collapses: before.collapses + 1 };
  const height = before.tower.length + 1;
  const events: StandingEvent[] = [{ type: 'fell', seat, card, height, lives }];
  if (goesOut) events.push({ type: 'out', seat });

  const standing = lives.filter((left) => left > 0).length;
  if (standing === 0) return endGame(state, 'no-lives', events);
  if (versus && standing === 1) return endGame(state, 'last-standing', events);
  const tower = rebuiltTower(state);
  return endTurn({ ...state, tower }, [...events, { type: 'rebuilt', height: tower.length }]);
}
