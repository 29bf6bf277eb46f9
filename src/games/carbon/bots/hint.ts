import { chanceToStand } from '../../../risk/runs';
import { countPlants, totalStars } from '../../../rules/carbon/cards';
import type { ActionCard, CardId, CityCard, EnergySource, Fuel } from '../../../rules/carbon/cards';
import { bestCities } from '../../../rules/carbon/city-choice';
import { amountOf, harmsRival } from '../../../rules/carbon/effects';
import type { CarbonMove, MoveOf } from '../../../rules/carbon/move';
import type { CarbonRules } from '../../../rules/carbon/rules';
import { rivalsOf } from '../../../rules/carbon/turn-order';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { CarbonView } from '../../../rules/carbon/view';
import type { Seat } from '../../../rules/core/contract';
import type { Random } from '../../../rules/core/random';
import type { Situation } from '../../bot';
import { expertChoice } from './expert';
import { forecast, hasTurnLeft, shareOfWin, type Forecast } from './forecast';

export type HintReason =
  /** A step towards these cities this turn. `chance` is that of the tower standing on the way. */
  | {
      readonly why: 'reaches-cities';
      readonly cities: readonly CityCard[];
      readonly chance: number;
    }
  /** The game ends level on stars, and this plant counts in the tie-break. */
  | { readonly why: 'breaks-tie'; readonly chance: number }
  /** The rest of the turn would stack so many more without it. */
  | { readonly why: 'saves-blocks'; readonly blocks: number }
  /** Insures the turn, before blocks that stand with this chance. */
  | { readonly why: 'insures'; readonly chance: number }
  /** Builds this plant, or takes it to build. */
  | { readonly why: 'adds-plant'; readonly source: EnergySource }
  /** Takes fuel for a plant of the player's own, built or in hand. */
  | { readonly why: 'stocks-fuel'; readonly fuel: Fuel }
  /** Takes fuel that this rival's plants burn. */
  | { readonly why: 'denies-fuel'; readonly fuel: Fuel; readonly rival: Seat }
  /** Takes an event for later. */
  | { readonly why: 'keeps-event' }
  /** Gains cards to pay with. */
  | { readonly why: 'stocks-cards' }
  | { readonly why: 'slows-rival'; readonly rival: Seat }
  /** Runs plants for no city, to hand on a tower of this height. */
  | { readonly why: 'raises-tower'; readonly height: number; readonly chance: number }
  /** Nothing is to be gained, and this costs least. */
  | { readonly why: 'least-harm' }
  /** Pays or discards the card that would be missed least. */
  | { readonly why: 'least-missed' }
  | { readonly why: 'most-stars'; readonly stars: number }
  /** Claims less than it could, as the most would end the game with a rival ahead. */
  | { readonly why: 'delays-end' };

export interface CarbonHint {
  readonly move: CarbonMove;
  readonly reason: HintReason;
}

const LEAST_HARM: HintReason = { why: 'least-harm' };

function cardOf({ hand, supply }: CarbonView, id: CardId): ActionCard {
  return [...hand, ...supply].find((card) => card.id === id)!;
}

function cardReason({ players, turn, hand }: CarbonView, card: ActionCard): HintReason {
  if (card.type === 'plant') return { why: 'adds-plant', source: card.source };
  if (card.type === 'event') return { why: 'keeps-event' };
  const { fuel } = card;
  const burns = (seat: Seat) => countPlants(players[seat]!.plants, fuel) > 0;
  if (burns(turn.seat) || countPlants(hand, fuel) > 0) return { why: 'stocks-fuel', fuel };
  const rival = rivalsOf(turn.seat, players.length).find(burns);
  return rival === undefined ? { why: 'stocks-cards' } : { why: 'denies-fuel', fuel, rival };
}

function eventReason(view: CarbonView, { card, target }: MoveOf<'play-event'>): HintReason {
  if (target?.kind === 'plant') return cardReason(view, cardOf(view, target.card));
  const event = cardOf(view, card);
  const effects = event.type === 'event' ? event.effects : [];
  if (harmsRival(effects) && target?.kind === 'rival') {
    return { why: 'slows-rival', rival: target.rival };
  }
  const cards = amountOf(effects, 'draw') + amountOf(effects, 'take');
  return cards > 0 ? { why: 'stocks-cards' } : LEAST_HARM;
}

/** What a move is good for, if it does nothing for this turn's cities. */
function moveReason(view: CarbonView, move: CarbonMove): HintReason {
  switch (move.type) {
    case 'take':
    case 'build':
      return cardReason(view, cardOf(view, move.card));
    case 'play-event':
      return eventReason(view, move);
    case 'pay':
    case 'discard':
      return { why: 'least-missed' };
    case 'activate':
    case 'decline':
    case 'pass':
    case 'set-discards-wait':
      return LEAST_HARM;
    case 'claim-cities': {
      const stars = totalStars(view.cityRow.filter(({ id }) => move.cities.includes(id)));
      const most = totalStars(bestCities(view));
      return stars < most ? { why: 'delays-end' } : { why: 'most-stars', stars };
    }
  }
}

/** What a turn gains by its first move, against the same turn `without` it. */
function gainBy(planned: Forecast, without: Forecast, chance: number): HintReason | null {
  if (planned.stars > without.stars)
    return { why: 'reaches-cities', cities: planned.cities, chance };
  const share = ({ after }: Forecast) => shareOfWin(after, planned.turn.seat);
  if ((share(planned) ?? 0) > (share(without) ?? 1)) return { why: 'breaks-tie', chance };
  const blocks = without.blocks - planned.blocks;
  return blocks > 0 ? { why: 'saves-blocks', blocks } : null;
}

/** The expert's move. Its reason is found by playing the planned turn with that move, and without. */
export function carbonHint(
  rules: CarbonRules,
  situation: Situation<CarbonTypes>,
  random: Random,
): CarbonHint {
  const { view, seen, towerRisk } = situation;
  const { move, plan, isLastTurn } = expertChoice(rules, situation, random);
  if (!plan) return { move, reason: moveReason(view, move) };

  const position = { rules, view, world: rules.sample(view, seen, random) };
  const planned = forecast(position, [move, ...plan.rest]);
  const chance = chanceToStand(towerRisk.own, planned.blocks);
  const gain = gainBy(planned, forecast(position, plan.rest), chance);
  if (gain || isLastTurn) return { move, reason: gain ?? LEAST_HARM };
  if (planned.blocks > 0 && rules.preview(view, [move]).turn.insurance !== view.turn.insurance) {
    return { move, reason: { why: 'insures', chance } };
  }
  if (move.type === 'activate' && rules.preview(view, [move]).blocks > 0) {
    return { move, reason: { why: 'raises-tower', height: planned.towerHeight, chance } };
  }
  // Any other reason is about someone's turn to come.
  const reason = moveReason(view, move);
  const whose = 'rival' in reason ? reason.rival : move.seat;
  return { move, reason: hasTurnLeft(planned.after, whose) ? reason : LEAST_HARM };
}
