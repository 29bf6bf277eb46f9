import type { CityCard } from '../../../../rules/carbon/cards';
import { bestCitiesFor, effectiveDemand } from '../../../../rules/carbon/city-choice';
import { energySoFar } from '../../../../rules/carbon/energy';
import type { Preview } from '../../../../rules/carbon/preview';
import type { CarbonView } from '../../../../rules/carbon/view';

/** What a preview means for the cities. Where the weather may change, it counts on the worst. */
export interface Outlook {
  readonly energy: Preview['energy'];
  /** Over the energy so far. */
  readonly gain: number;
  /** Each city that the energy could power on its own. */
  readonly reached: readonly CityCard[];
  /** Those that it could power together for the most stars. */
  readonly best: readonly CityCard[];
  /** The least demanding of the rest. */
  readonly next: { readonly city: CityCard; readonly short: number } | null;
}

/** `null` for an action that changes neither the energy nor a demand. A pass always has one. */
export function outlookOf(view: CarbonView, preview: Preview): Outlook | null {
  const { energy, turn, cityRow } = preview;
  const gain = energy.least - energySoFar(view).total;
  const lowers = turn.discounts.length > view.turn.discounts.length;
  const changes = gain !== 0 || energy.most > energy.least || lowers;
  if (!changes && !turn.actions.includes('pass')) return null;
  const row = cityRow.map((city) => ({
    city,
    short: effectiveDemand(preview, city) - energy.least,
  }));
  return {
    energy,
    gain,
    reached: row.filter(({ short }) => short <= 0).map(({ city }) => city),
    best: bestCitiesFor(preview, energy.least),
    next: row.filter(({ short }) => short > 0).toSorted((a, b) => a.short - b.short)[0] ?? null,
  };
}
