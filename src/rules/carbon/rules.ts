import type { Rules, TowerRules } from '../core/contract';
import { activatePlants, payCard } from './activate-plants';
import { advance } from './advance';
import { buildPlant } from './build-plant';
import type { Deck } from './cards';
import { discardPenalty } from './collapse';
import { pending } from './decider';
import { deckFault, type DeckFault } from './deck-fault';
import { draftOf } from './draft';
import type { Draft, Edition } from './edition';
import { legalMoves } from './legal-moves';
import type { CarbonMove } from './move';
import { playEvent } from './play-event';
import { refusalOf } from './refuse-move';
import { sample } from './sample';
import { viewEvent, viewOf } from './secrets';
import { setUp } from './set-up';
import type { CarbonState } from './state';
import { declineReward, takeCard } from './take-card';
import { bystanders, makeTowerMove } from './tower-moves';
import type { CarbonTypes } from './types';
import { claimCities } from './win-cities';

export interface CarbonRules extends Rules<CarbonTypes> {
  readonly tower: TowerRules<CarbonTypes>;
  readonly deckFault: (deck: Deck) => DeckFault | null;
}

function makeMove(draft: Draft, move: CarbonMove): void {
  switch (move.type) {
    case 'take':
      return takeCard(draft, move);
    case 'build':
      return buildPlant(draft, move);
    case 'play-event':
      return playEvent(draft, move);
    case 'activate':
      return activatePlants(draft, move);
    case 'pay':
      return payCard(draft, move);
    case 'decline':
      return declineReward(draft, move);
    case 'discard':
      return discardPenalty(draft, move);
    case 'claim-cities':
      return claimCities(draft, move);
  }
}

export function carbonRules(edition: Edition): CarbonRules {
  const applying =
    <Move>(make: (draft: Draft, move: Move) => void) =>
    (state: CarbonState, move: Move) => {
      const draft = draftOf(edition, state);
      make(draft, move);
      return advance(draft);
    };
  return {
    revision: edition.revision,
    setup: (options, seed) => advance(setUp(edition, options, seed)),
    pending,
    moves: legalMoves,
    isSmallStep: ({ type }) => type === 'pay',
    refusal: refusalOf,
    apply: applying(makeMove),
    view: (state, viewer) => viewOf(edition, state, viewer),
    viewEvent,
    sample,
    deckFault: (deck) => deckFault(edition, deck),
    result: ({ phase }) => (phase.step === 'over' ? phase.result : null),
    tower: {
      blocks: (state) => state.tower,
      bystanders: (state) => bystanders(edition, state),
      apply: applying(makeTowerMove),
    },
  };
}
