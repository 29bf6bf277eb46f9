// Who is looking at the screen, and the one step by which it passes from person to person.

import { shallow } from 'zustand/vanilla/shallow';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Match } from '../match/match-state';
import type { MatchSetup } from '../match/setup';
import type { Seat, Viewer } from '../rules/core/contract';

/**
 * How a person is asked to say that they have the screen.
 * - `curtain`: it may be in other hands, and their cards come next.
 * - `cards`: they have it, and only put their cards away while the table watched.
 * - `bar`: it may be in other hands, and nothing that comes next is secret.
 */
export type HandOver = 'curtain' | 'cards' | 'bar';

export interface Audience {
  readonly viewer: Viewer;
  /** The person whose decision needs no secret, and who makes it with the others looking on. */
  readonly inPublic: Seat | null;
  /** No control is live until this person has taken the screen. */
  readonly waitsFor: Seat | null;
  readonly handOver: HandOver | null;
}

/** The person who last took the screen. They are `waiting` once another seat has had to act. */
interface Holder {
  readonly seat: Seat;
  readonly is: 'seeing-cards' | 'playing' | 'waiting';
}

/** The seat that acts now, and what it is asked for. */
interface Request {
  readonly seat: Seat;
  readonly asks: 'secret-choice' | 'public-choice' | 'forced-move' | 'block' | 'nothing';
}

/** Whether the page makes this seat's next move by itself. */
type IsForced = (match: Match, seat: Seat) => boolean;

const ONLOOKER: Audience = { viewer: null, inPublic: null, waitsFor: null, handOver: null };

export function peopleAt({ seats }: Pick<MatchSetup, 'seats'>): Seat[] {
  return seats.flatMap(({ player }, seat) => (player === 'human' ? [seat] : []));
}

function requestOf(match: Match, isForced?: IsForced): Request | null {
  const { pending, towerAction } = match.store.getState();
  if (towerAction) {
    const { type, seat, hand, wantsPlacing, fallen } = towerAction;
    if (type === 'bump' || seat === null) return null;
    return { seat, asks: !fallen && (wantsPlacing || !hand) ? 'block' : 'nothing' };
  }
  const [next] = pending;
  if (!next || next.by === 'tower') return null;
  const seat = next.by;
  if (next.private && !match.setup.openHands) return { seat, asks: 'secret-choice' };
  return { seat, asks: isForced?.(match, seat) ? 'forced-move' : 'public-choice' };
}

/** A person's cards are put away as soon as the game stops waiting for their choice. */
function holderDuring(holder: Holder | null, request: Request | null): Holder | null {
  if (!holder) return null;
  if (request && request.seat !== holder.seat) return { ...holder, is: 'waiting' };
  const choosing = request !== null && request.asks !== 'block' && request.asks !== 'nothing';
  return holder.is === 'seeing-cards' && !choosing ? { ...holder, is: 'playing' } : holder;
}

function handOverFor({ seat, asks }: Request, holder: Holder | null): HandOver | null {
  const is = holder?.seat === seat ? holder.is : null;
  switch (asks) {
    case 'secret-choice':
      if (is === 'seeing-cards') return null;
      return is === 'playing' ? 'cards' : 'curtain';
    case 'public-choice':
      return is ? null : 'bar';
    case 'block':
      // One touch places it, and a person who was waiting may be passing the screen on already.
      return is && is !== 'waiting' ? null : 'bar';
    case 'forced-move':
    case 'nothing':
      return null;
  }
}

function audienceFor(match: Match, holder: Holder | null, request: Request | null): Audience {
  const { setup, rules, store } = match;
  const people = peopleAt(setup);
  if (people.length < 2) return { ...ONLOOKER, viewer: people[0] ?? null };

  // The last person in the game has nobody to hide from, once they have the screen.
  const { state } = store.getState();
  const stillIn = people.filter((seat) => seat === request?.seat || !rules.isOut?.(state, seat));
  const last = stillIn.length === 1 ? stillIn[0]! : null;
  if (last !== null && (holder?.seat ?? last) === last) return { ...ONLOOKER, viewer: last };

  if (!request || !people.includes(request.seat)) return ONLOOKER;
  const { seat, asks } = request;
  const handOver = last === null ? handOverFor(request, holder) : 'bar';
  if (handOver) return { ...ONLOOKER, waitsFor: seat, handOver };
  if (setup.openHands || holder?.is === 'seeing-cards') return { ...ONLOOKER, viewer: seat };
  return asks === 'block' || asks === 'nothing' ? ONLOOKER : { ...ONLOOKER, inPublic: seat };
}

/** One screen, and the people who share it. */
export interface SharedScreen {
  readonly audience: Pick<StoreApi<Audience>, 'getState' | 'getInitialState' | 'subscribe'>;
  /** The match as the page's controls reach it: it takes nothing while the screen changes hands. */
  readonly controls: Match;
  /** The person whom the game waits for says that they have the screen. */
  take(): void;
  /** The screen has been out of sight, so anyone may have it. */
  putDown(): void;
}

export function shareScreen(match: Match, isForced?: IsForced): SharedScreen {
  let holder: Holder | null = null;
  const audience = createStore(() => ONLOOKER);

  function review(): void {
    const request = requestOf(match, isForced);
    holder = holderDuring(holder, request);
    const now = audienceFor(match, holder, request);
    if (!shallow(now, audience.getState())) audience.setState(now);
  }
  review();
  match.store.subscribe(review);

  const isLive = () => audience.getState().waitsFor === null;
  return {
    audience,
    controls: {
      ...match,
      get setup() {
        return match.setup;
      },
      play: (...asked) => (isLive() ? match.play(...asked) : { reason: 'changing-hands' }),
      undo: () => void (isLive() && match.undo()),
      choosePlacing: (placing) => void (isLive() && match.choosePlacing(placing)),
      tick: (controls) => void (isLive() && match.tick(controls)),
    },
    take() {
      const { waitsFor: seat, handOver } = audience.getState();
      if (seat !== null) holder = { seat, is: handOver === 'bar' ? 'playing' : 'seeing-cards' };
      review();
    },
    putDown() {
      holder = null;
      review();
    },
  };
}
