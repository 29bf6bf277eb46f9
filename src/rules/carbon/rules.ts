import type { Rules, TowerRules } from '../core/contract';
import { advance } from './advance';
import { pending } from './decider';
import { draftOf } from './draft';
import type { Draft, Edition } from './edition';
import { legalMoves } from './legal-moves';
import { makeMove } from './make-move';
import type { CarbonMove } from './move';
import { preview, type Preview } from './preview';
import { refusalOf } from './refuse-move';
import { sample } from './sample';
import { viewEvent, viewOf } from './secrets';
import { setUp } from './set-up';
import type { CarbonState } from './state';
import { bystanders, makeTowerMove } from './tower-moves';
import { seatAfter } from './turn-order';
import type { CarbonTypes } from './types';
import type { CarbonView } from './view';

export interface CarbonRules extends Rules<CarbonTypes> {
  readonly tower: TowerRules<CarbonTypes>;
  readonly edition: Edition;
  readonly preview: (view: CarbonView, moves: readonly CarbonMove[]) => Preview;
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
    edition,
    preview: (view, moves) => preview(edition, view, moves),
    result: ({ phase }) => (phase.step === 'over' ? phase.result : null),
    tower: {
      blocks: (state) => state.tower,
      seatAfter: ({ players }, seat) => seatAfter(players, seat),
      bystanders: (state) => bystanders(edition, state),
      apply: applying(makeTowerMove),
    },
  };
}
