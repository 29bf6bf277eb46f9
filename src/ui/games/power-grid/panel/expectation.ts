import { leastBid } from '../../../../rules/power-grid/auction';
import { tokensToDump } from '../../../../rules/power-grid/forecast';
import { decidersOf, type GridView } from '../../../../rules/power-grid/view';
import type { NamedSeat } from '../../../kit/seats';
import { isUncontested } from '../plan/plan';
import { gridText } from '../words/table';

const text = gridText.prompt;

function task(view: GridView): string {
  const { phase, round, players, viewer } = view;
  switch (phase.name) {
    case 'choosing':
      if (isUncontested(view)) return text.chooseLast;
      return round === 1 ? text.chooseFirst : text.choose;
    case 'bidding':
      return (phase.lot.best ? text.raise : text.open)(phase.lot.plant, leastBid(phase.lot));
    case 'dumping':
      return text.dumping(tokensToDump(view));
    case 'building':
      return players[viewer!]!.cities.length === 0 ? text.buildFirst : text.building;
    default:
      return text[phase.name];
  }
}

/** What the game is waiting for, in one line. */
export function expectation(
  view: GridView,
  seats: readonly NamedSeat[],
  deciding: boolean,
): string {
  const { name } = view.phase;
  if (name === 'over') return text.over;
  const decider = seats[decidersOf(view)[0]!]!;
  return deciding ? text.to(decider, task(view)) : text.waiting(decider, name);
}
