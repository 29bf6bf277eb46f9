import type { Seat } from '../../../../rules/core/contract';
import type { GridEvent } from '../../../../rules/power-grid/log';
import type { GridView } from '../../../../rules/power-grid/view';
import { gridText } from '../words/table';

const text = gridText.standing;

function since(log: readonly GridEvent[], type: GridEvent['type']): readonly GridEvent[] {
  return log.slice(log.findLastIndex((event) => event.type === type) + 1);
}

/** The seat has the highest bid in the auction under way. */
export function isLeading({ phase }: GridView, seat: Seat): boolean {
  return phase.name === 'bidding' && phase.lot.best?.seat === seat;
}

/** What a seat has done in this phase, in a word or two. */
export function standingOf(view: GridView, log: readonly GridEvent[], seat: Seat): string | null {
  if (view.phase.name === 'over') return null;
  const isOwn = (event: GridEvent) => 'seat' in event && event.seat === seat;
  const bid = view.phase.name === 'bidding' && since(log, 'plant-chosen').findLast(isOwn);
  const bidText = isLeading(view, seat) ? text.leads : text.bid;
  if (bid) return bid.type === 'bid-made' ? bidText(bid.amount) : text.passed;

  const deeds = since(log, 'phase-started').filter(isOwn);
  for (const deed of deeds) {
    if (deed.type === 'plant-bought') return text.paid(deed.paid);
    if (deed.type === 'fuel-bought' && deed.paid > 0) return text.paid(deed.paid);
    if (deed.type === 'auction-left') return text.satOut;
    if (deed.type === 'plants-fired') return text.earned(deed.income);
    if (deed.type === 'city-connected') return text.built(deeds.length);
  }
  return view.waiting.includes(seat) ? null : text.done;
}
