import { effectiveDemand } from './city-choice';
import { activePlayer, changePlayer } from './draft';
import type { Draft } from './edition';
import { endTurn } from './end-turn';
import { greenEnergy, turnEnergy } from './energy';
import type { MoveOf } from './move';
import { weatherOf } from './piles';

/** After the last action: offers the cities if one is within reach, or else ends the turn. */
export function countEnergy(draft: Draft): void {
  const { state, edition } = draft;
  const green = greenEnergy(edition.terms, activePlayer(draft).plants, weatherOf(state));
  const energy = turnEnergy(edition.terms, state.turn, green).total;
  draft.events.push({ type: 'energy-counted', seat: state.turn.seat, energy, green });
  const withinReach = state.cityRow.some((city) => effectiveDemand(state, city) <= energy);
  if (withinReach) state.phase = { step: 'cities' };
  else endTurn(draft);
}

export function claimCities(draft: Draft, move: MoveOf<'claim-cities'>): void {
  const { state } = draft;
  const cities = state.cityRow.filter((city) => move.cities.includes(city.id));
  if (cities.length > 0) {
    state.cityRow = state.cityRow.filter((city) => !cities.includes(city));
    state.lastProgress = state.turn.number;
    changePlayer(draft, move.seat, { cities: [...activePlayer(draft).cities, ...cities] });
    draft.events.push({ type: 'cities-won', seat: move.seat, cities });
  }
  endTurn(draft);
}
