// Who is looking at the screen, and the one step by which it passes from person to person.

import type { Decision, Seat } from '../../rules/core/contract';
import type { Match, MatchState } from '../engine/match-state';
import { isTowerMove } from '../engine/record';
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

/** The seat whose turn follows that of the last block, in a game with a tower. */
function seatAfterStacker(match: Match): Seat | undefined {
  const last = match.store.getState().moves.findLast(isTowerMove);
  if (last?.type !== 'stack') return undefined;
  return match.rules.tower!.seatAfter(match.view(null), last.seat);
}

/**
 * The first open decision, but for those that people at other screens make in their own time.
 * After a collapse, the person who plays next is asked last, and so keeps the screen.
 */
function nextDecision(match: Match, people: readonly Seat[], isForced: IsForced) {
  const { pending } = match.store.getState();
  const isHere = ({ by }: Decision) => by !== 'tower' && people.includes(by);
  const isPersons = ({ by }: Decision) =>
    by !== 'tower' && match.setup.seats[by]!.player === 'human';
  const first = pending.find((each) => isHere(each) || !isPersons(each)) ?? pending[0];
  // The host makes forced moves in their order, so the screen must not wait for a later one.
  const other = pending.find(
    (each) => each !== first && isHere(each) && !isForced(each.by as Seat),
  );
  return other && isHere(first!) && first!.by === seatAfterStacker(match) ? other : first;
}

function requestOf(match: Match, people: readonly Seat[], isForced: IsForced): Request | null {
  const { towerAction } = match.store.getState();
  if (towerAction) {
    const { type, seat, hand, wantsPlacing, fallen } = towerAction;
    if (type === 'bump' || seat === null) return null;
    return { seat, asks: !fallen && (wantsPlacing || !hand) ? 'block' : 'nothing' };
  }
  const next = nextDecision(match, people, isForced);
  if (!next || next.by === 'tower') return null;
  const seat = next.by;
  if (people.includes(seat) && isForced(seat)) return { seat, asks: 'forced-move' };
  return { seat, asks: next.private ? 'secret-choice' : 'public-choice' };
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

  const acting = request && people.includes(request.seat) ? request.seat : null;
  if (setup.openHands) return { ...ONLOOKER, viewer: acting };
  // The last person in the game has nobody to hide from, once they have the screen.
  const { state } = store.getState();
  const stillIn = people.filter((seat) => seat === request?.seat || !rules.isOut?.(state, seat));
  const last = stillIn.length === 1 ? stillIn[0]! : null;
  if (last !== null && (holder?.seat ?? last) === last) return { ...ONLOOKER, viewer: last };

  if (!request || acting === null) return ONLOOKER;
  const { seat, asks } = request;
  const handOver = last === null ? handOverFor(request, holder) : 'bar';
  if (handOver) return { ...ONLOOKER, waitsFor: seat, handOver };
  if (holder?.is === 'seeing-cards') return { ...ONLOOKER, viewer: seat };
  return asks === 'block' || asks === 'nothing' ? ONLOOKER : { ...ONLOOKER, inPublic: seat };
}

/** What a screen made of one state of the match. */
interface Review {
  readonly state: MatchState;
  readonly request: Request | null;
  readonly audience: Audience;
}

/** One screen, and the people who share it. */
export interface SharedScreen {
  audience(): Audience;
  /** The seat whose move comes next, or `null` while it is the tower's. */
  nextToMove(): Seat | null;
  /** How long the log was before this person's last step, if they have made one at this screen. */
  eventsSeenBy(seat: Seat): number | undefined;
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
  let reviewed: Review | null = null;

  const eventsSeen = new Map<Seat, number>();

  /** The person who was asked has moved, or stacked. A forced move is made without them. */
  function noteStep({ moves }: MatchState): void {
    const mover = moves.at(-1)?.seat;
    if (!reviewed || moves.length <= reviewed.state.moves.length) return;
    const { state, request } = reviewed;
    if (request && request.seat === mover && request.asks !== 'forced-move') {
      eventsSeen.set(request.seat, state.events.length);
    }
  }

  /** The host asks at every change of the match, so the holder misses none. */
  function audience(): Audience {
    const state = match.store.getState();
    if (reviewed?.state === state) return reviewed.audience;
    noteStep(state);
    const request = requestOf(match, people, isForced);
    holder = holderDuring(holder, request);
    reviewed = { state, request, audience: audienceFor(match, people, holder, request) };
    return reviewed.audience;
  }

  function handTo(next: Holder | null): void {
    holder = next;
    reviewed = null;
  }

  return {
    audience,
    nextToMove() {
      audience();
      const { state, request } = reviewed!;
      return request && !state.towerAction ? request.seat : null;
    },
    eventsSeenBy: (seat) => eventsSeen.get(seat),
    take() {
      const { waitsFor: seat, handOver } = audience();
      if (seat !== null) handTo({ seat, is: handOver === 'bar' ? 'playing' : 'seeing-cards' });
    },
    putDown: () => handTo(null),
  };
}
