import { isContiguous, type Land } from '../../../../rules/power-grid/map';
import { tableSize } from '../../../../rules/power-grid/table-size';
import { gridMapText } from '../../../text/power-grid-map';

const text = gridMapText.regions;

/** Whether a game can start on the regions that are ticked. With none, they are drawn by lot. */
export function verdictOn(land: Land, seats: number): { playable: boolean; words: string } {
  const wanted = tableSize(seats).regions;
  const { length: chosen } = land.regions;
  if (chosen === 0) return { playable: true, words: text.byLot(wanted) };
  if (chosen < wanted) return { playable: false, words: text.tooFew(seats, wanted, chosen) };
  if (chosen > wanted) return { playable: false, words: text.tooMany(seats, wanted, chosen) };
  const playable = isContiguous(land);
  return { playable, words: playable ? text.chosen(wanted) : text.apart };
}
