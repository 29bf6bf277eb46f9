// When one person keeps losing to another, one step of help would bring them closer.

import { CATALOGUE, type GameId } from '../../games/catalogue';
import { HAND_LEVELS } from '../../hands/hand';
import { HANDICAP_NAMES } from '../../hands/handicaps';
import { LONGEST_HEAD_START, offersHeadStart } from '../../match/head-start';
import type { Help, Person } from '../../storage/people/person';
import { hasBeaten, tallyOf, type Game } from './standings';

/** Between equals, so long a run is no rarity. That is why it brings only an offer. */
export const LOPSIDED_RUN = 3;

export interface Offer {
  readonly leader: Person;
  readonly trailer: Person;
  /** One of those two, and what would change for them. */
  readonly person: Person;
  readonly change: Partial<Help>;
}

type Step = 1 | -1;

function stackingStep({ hand, handicap }: Help, step: Step): Partial<Help> | null {
  // An assisted seat may be a need, so no offer takes it away.
  if (hand) {
    const next = HAND_LEVELS[HAND_LEVELS.indexOf(hand) + step];
    return next ? { hand: next } : null;
  }
  const next = HANDICAP_NAMES[HANDICAP_NAMES.indexOf(handicap) + step];
  return next ? { handicap: next } : null;
}

function cardsStep({ headStart }: Help, step: Step, game: GameId): Partial<Help> | null {
  const next = headStart + step;
  const exists = offersHeadStart(game) && next >= 0 && next <= LONGEST_HEAD_START;
  return exists ? { headStart: next } : null;
}

/** Their latest games on a tower, with the help that both have now, if the trailer lost them all. */
function losingRun(trailer: Person, leader: Person, games: readonly Game[]): Game[] | null {
  const since = Math.max(trailer.helpSince, leader.helpSince);
  const run = games
    .filter(({ game, at }) => CATALOGUE[game].shape !== null && at > since)
    .filter((game) => hasBeaten(game, leader, trailer) || hasBeaten(game, trailer, leader))
    .slice(-LOPSIDED_RUN);
  const isLopsided = run.filter((game) => hasBeaten(game, leader, trailer)).length === LOPSIDED_RUN;
  return isLopsided ? run : null;
}

/** A leader who has help gives some up. Otherwise the trailer gets more, where they fell short. */
function offerFor(trailer: Person, leader: Person, run: Game[], game: GameId): Offer | null {
  const less = cardsStep(leader.help, -1, game) ?? stackingStep(leader.help, -1);
  if (less) return { leader, trailer, person: leader, change: less };
  const [stacking, cards] = [stackingStep(trailer.help, 1), cardsStep(trailer.help, 1, game)];
  const fellMore = tallyOf(trailer, run).collapses > tallyOf(leader, run).collapses;
  const more = fellMore ? (stacking ?? cards) : (cards ?? stacking);
  return more && { leader, trailer, person: trailer, change: more };
}

/** For the two of these people who are furthest apart. It suits the `next` game, if that is known. */
export function fairerHelp(
  people: readonly Person[],
  games: readonly Game[],
  next?: GameId,
): Offer | null {
  if (next && CATALOGUE[next].shape === null) return null;
  const offers = people.flatMap((trailer) =>
    people.flatMap((leader) => {
      const run = losingRun(trailer, leader, games);
      const offer = run && offerFor(trailer, leader, run, next ?? run.at(-1)!.game);
      if (!offer) return [];
      const gaps = run.map(
        ({ showings }) => showings.get(trailer)!.behind - showings.get(leader)!.behind,
      );
      return { offer, gap: gaps.reduce((sum, gap) => sum + gap) };
    }),
  );
  return offers.toSorted((a, b) => b.gap - a.gap)[0]?.offer ?? null;
}
