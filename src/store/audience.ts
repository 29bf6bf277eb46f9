import type { MatchState } from '../match/match-state';
import type { MatchSetup } from '../match/setup';
import type { Seat, Viewer } from '../rules/core/contract';

/** Who is looking at the screen. */
export interface Audience {
  readonly viewer: Viewer;
  /** The person whose decision needs no secret, and who makes it with the others looking on. */
  readonly inPublic: Seat | null;
  /** The person who has to ask for their cards before play goes on. */
  readonly curtainFor: Seat | null;
  /** That person has the screen already, and only put their cards away while the table watched. */
  readonly carriesOn: boolean;
}

type Moment = Pick<MatchState, 'pending' | 'towerAction' | 'moves'>;

export function peopleAt({ seats }: Pick<MatchSetup, 'seats'>): Seat[] {
  return seats.flatMap(({ player }, seat) => (player === 'human' ? [seat] : []));
}

function seenBy(viewer: Viewer): Audience {
  return { viewer, inPublic: null, curtainFor: null, carriesOn: false };
}

/**
 * `holder` is the person who last passed the curtain. With several people at one screen, they see
 * their own view only for as long as the game waits for their choice. A decision that is not
 * private gets no curtain, and is made over the onlooker's view.
 */
export function audienceFor(
  setup: Pick<MatchSetup, 'seats' | 'openHands'>,
  holder: Viewer,
  { pending, towerAction, moves }: Moment,
): Audience {
  const people = peopleAt(setup);
  if (people.length < 2) return seenBy(people[0] ?? null);
  const [next] = pending;
  const awaited = towerAction?.type === 'stack' ? towerAction.seat : next?.by;
  const person = people.find((seat) => seat === awaited) ?? null;
  if (setup.openHands) return seenBy(person);
  if (towerAction) return seenBy(null);
  if (person === null || person === holder) return seenBy(person);
  if (next && next.by !== 'tower' && !next.private) return { ...seenBy(null), inPublic: person };
  const lastMover = moves.findLast(({ type }) => type !== 'bump')?.seat;
  return { ...seenBy(null), curtainFor: person, carriesOn: lastMover === person };
}
