import { citiesInPlay, type Land } from '../../../../../rules/power-grid/map';
import { faultOfLand, fewestCities, seatCountsFor } from '../../../../../rules/power-grid/regions';
import { tableSize } from '../../../../../rules/power-grid/table-size';
import { gridMapText } from '../../words/map';

const text = gridMapText.regions;

/** Whether a game can start on the regions that are ticked. With none, they are drawn by lot. */
export function verdictOn(land: Land, seats: number): { playable: boolean; words: string } {
  const suited = seatCountsFor(land.map);
  if (!suited.includes(seats)) return { playable: false, words: text.notForSeats(seats, suited) };
  const wanted = tableSize(seats).regions;
  const { length: chosen } = land.regions;
  if (chosen === 0) return { playable: true, words: text.byLot(wanted) };
  const fault = faultOfLand(land, seats);
  if (!fault) return { playable: true, words: text.chosen(wanted) };
  const words = {
    'too-few-regions': text.tooFew(seats, wanted, chosen),
    'too-many-regions': text.tooMany(seats, wanted, chosen),
    'too-few-cities': text.tooSmall(seats, fewestCities(seats), citiesInPlay(land).length),
    apart: text.apart,
  }[fault];
  return { playable: false, words };
}
