// The end of a turn as the expert's network sees it: before the supply and the row are refilled.

import { totalStars } from '../../../rules/carbon/cards';
import type { CarbonState } from '../../../rules/carbon/state';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { CarbonView } from '../../../rules/carbon/view';
import type { Step } from '../../../rules/core/contract';
import { fieldFeatures, holdingsOf, reachFeatures, type Field } from '../bots/features';
import { hasTurnLeft } from '../bots/forecast';
import { gridOf } from '../bots/grid';
import type { Outlook } from '../bots/outlook';
import { towerAfter } from '../bots/risk';
import { citiesToCome } from '../bots/win-chance';

export interface TurnEnd {
  readonly field: Field;
  /** By seat. */
  readonly features: readonly (readonly number[])[];
}

export function endsTurn(before: CarbonState, { state }: Step<CarbonTypes>): boolean {
  return state.phase.step === 'over' || state.turn.number !== before.turn.number;
}

/** `before` is the state at the turn's last move. Any `view` of the game will do. */
export function turnEndOf(
  view: CarbonView,
  outlook: Outlook,
  before: CarbonState,
  { state: after, events }: Pick<Step<CarbonTypes>, 'state' | 'events'>,
): TurnEnd {
  const { players, phase, turn } = after;
  const mover = before.turn.seat;
  const stayed = <Card extends { id: string }>(now: readonly Card[], earlier: readonly Card[]) =>
    now.filter(({ id }) => earlier.some((card) => card.id === id));
  const row = stayed(after.cityRow, before.cityRow);
  const ranks = players.map(({ cities, missesTurn, auditBlocks }, seat) => ({
    stars: totalStars(cities),
    cities: cities.length,
    missesTurn:
      missesTurn || events.some((event) => event.type === 'turn-missed' && event.seat === seat),
    playsAgain: hasTurnLeft(after, seat),
    // A turn that opens on the tower opens with an audit.
    auditBlocks: phase.step === 'stacking' && seat === turn.seat ? phase.of : auditBlocks,
  }));
  const field = {
    mover,
    ranks,
    row,
    cityDeck: citiesToCome(view.terms, before),
    gaps: before.cityRow.length - row.length,
    tower: towerAfter(outlook.towerRisk, 0).standing,
  };
  const due = phase.step === 'discarding' ? phase.seats : [];
  const features = players.map(({ plants, hand, owedDiscards }, seat) => {
    const others = players.filter((_, each) => each !== seat);
    const holdings = holdingsOf(view, outlook, {
      grid: gridOf(plants),
      hand,
      unseen: -owedDiscards - due.filter((each) => each === seat).length,
      offer: seat === (mover + 1) % players.length ? stayed(after.supply, before.supply) : [],
      sellerPlants: Math.max(...others.map((other) => other.plants.length)),
    });
    return [
      ...holdings.features,
      ...fieldFeatures(view, outlook, field, seat),
      ...reachFeatures(outlook, holdings, field, seat),
    ];
  });
  return { field, features };
}
