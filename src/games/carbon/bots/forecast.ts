import { totalStars, type CityCard, type PlantCard } from '../../../rules/carbon/cards';
import type { CarbonMove } from '../../../rules/carbon/move';
import type { Preview } from '../../../rules/carbon/preview';
import type { CarbonRules } from '../../../rules/carbon/rules';
import type { CarbonState } from '../../../rules/carbon/state';
import { clockwise } from '../../../rules/carbon/turn-order';
import type { CarbonView } from '../../../rules/carbon/view';
import type { Seat } from '../../../rules/core/contract';
import { leadIn, prudentCities } from './endgame';

/** The active seat's decision, with a sample of the hidden cards as its `world`. */
export interface Position {
  readonly rules: CarbonRules;
  readonly view: CarbonView;
  readonly world: CarbonState;
}

/** What the rules make of a whole turn, if the tower stands. */
export interface Forecast extends Preview {
  /** Those that the expert would then claim, in any weather. */
  readonly cities: readonly CityCard[];
  readonly stars: number;
  /** Good only for who plays on and who has won. */
  readonly after: CarbonState;
}

/** The game once the active seat has ended its turn with these plants, and claimed these cities. */
export function endTurnWith(
  { rules, world }: Position,
  plants: readonly PlantCard[],
  cities: readonly CityCard[],
): CarbonState {
  const { seat, number } = world.turn;
  const player = world.players[seat]!;
  const state: CarbonState = {
    ...world,
    players: world.players.with(seat, { ...player, plants }),
    lastProgress: plants.length > player.plants.length ? number : world.lastProgress,
    phase: { step: 'cities' },
  };
  return rules.apply(state, { type: 'claim-cities', seat, cities: cities.map(({ id }) => id) })
    .state;
}

export function forecast(position: Position, moves: readonly CarbonMove[]): Forecast {
  const { rules, view, world } = position;
  const preview = rules.preview(view, moves);
  const { turn, energy, plants } = preview;
  const cities = prudentCities({ ...view, turn }, leadIn(world), energy.least);
  const after = endTurnWith(position, plants, cities);
  return { ...preview, cities, stars: totalStars(cities), after };
}

export function hasTurnLeft({ phase, turn, lastTurn, players }: CarbonState, seat: Seat): boolean {
  if (phase.step === 'over') return false;
  const turnsAway = clockwise(turn.seat, players.length).indexOf(seat);
  return lastTurn === null || turn.number + turnsAway <= lastTurn;
}

/** From 0 for a loss to 1 for an outright win, or `null` while the game goes on. */
export function shareOfWin({ phase }: CarbonState, seat: Seat): number | null {
  if (phase.step !== 'over') return null;
  const { winners } = phase.result;
  return winners.includes(seat) ? 1 / winners.length : 0;
}
