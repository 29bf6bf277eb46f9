import type { Seat } from '../core/contract';
import type { Draft } from './draft';
import { MOST_INFLUENCE } from './locations';
import type { Board, Location, Origin } from './state';

export const pointsOf = ({ players }: Board) => players.map(({ points }) => points);

export function changeInfluence(draft: Draft, location: Location, seat: Seat, by: 1 | -1): void {
  const from = location.influence[seat]!;
  const to = Math.min(from + by, MOST_INFLUENCE);
  if (to === from) return;
  location.influence[seat] = to;
  draft.events.push({ type: 'influence-changed', seat, location: location.id, from, to });
}

export function setRadiation(draft: Draft, location: Location, to: number): void {
  const from = location.radiation;
  if (to === from) return;
  location.radiation = to;
  draft.events.push({ type: 'radiation-changed', location: location.id, from, to });
}

export function score(draft: Draft, seat: Seat, source: Origin['source']): void {
  const points = ++draft.state.players[seat]!.points;
  draft.events.push({ type: 'scored', seat, source, points });
}
