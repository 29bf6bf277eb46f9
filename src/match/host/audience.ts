// Who is looking at the screen, and the one step by which it passes from person to person.

import type { Decision, Seat } from '../../rules/core/contract';
import type { Match, MatchState } from '../engine/match-state';
import type { Audience, HandOver } from '../protocol';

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

/** Whether the host makes this seat's next move by itself. */
type IsForced = (seat: Seat) => boolean;

const ONLOOKER: Audience = { viewer: null, inPublic: null, waitsFor: null, handOver: null };

/** The first open decision, but for those that people at other screens make in their own time. */
export function nextDecision({ store, setup }: Match, people: readonly Seat[]) {
  const isElsewhere = ({ by }: Decision) =>
    by !== 'tower' && setup.seats[by]!.player === 'human' && !people.includes(by);
  const { pending } = store.getState();
  return pending.find((decision) => !isElsewhere(decision)) ?? pending[0];
}

function requestOf(match: Match, people: readonly Seat[], isForced: IsForced): Request | null {
  const { towerAction } = match.store.getState();
  if (towerAction) {
    const { type, seat, hand, wantsPlacing, fallen } = towerAction;
    if (type === 'bump' || seat === null) return null;
    return { seat, asks: !fallen && (wantsPlacing || !hand) ? 'block' : 'nothing' };
  }
  const next = nextDecision(match, people);
  if (!next || next.by === 'tower') return null;
  const seat = next.by;
  if (next.private && !match.setup.openHands) return { seat, asks: 'secret-choice' };
  return { seat, asks: people.includes(seat) && isForced(seat) ? 'forced-move' : 'public-choice' };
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

function audienceFor(
  match: Match,
  people: readonly Seat[],
  holder: Holder | null,
  request: Request | null,
): Audience {
  const { setup, rules, store } = match;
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
  audience(): Audience;
  /** The person whom the game waits for says that they have the screen. */
  take(): void;
  /** The screen has been out of sight, so anyone may have it. */
  putDown(): void;
}

export function shareScreen(
  match: Match,
  people: readonly Seat[],
  isForced: IsForced,
): SharedScreen {
  let holder: Holder | null = null;
  let reviewed: { readonly state: MatchState; readonly audience: Audience } | null = null;

  /** The host asks at every change of the match, so the holder misses none. */
  function audience(): Audience {
    const state = match.store.getState();
    if (reviewed?.state === state) return reviewed.audience;
    const request = requestOf(match, people, isForced);
    holder = holderDuring(holder, request);
    reviewed = { state, audience: audienceFor(match, people, holder, request) };
    return reviewed.audience;
  }

  function handTo(next: Holder | null): void {
    holder = next;
    reviewed = null;
  }

  return {
    audience,
    take() {
      const { waitsFor: seat, handOver } = audience();
      if (seat !== null) handTo({ seat, is: handOver === 'bar' ? 'playing' : 'seeing-cards' });
    },
    putDown: () => handTo(null),
  };
}
