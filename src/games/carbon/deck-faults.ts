// Why the well-formed rows of a deck file make no game, each reason at the field to change.

import { quote, type KeyPath } from '../../input/input-error';
import type { FormFault } from '../../input/schema';
import type { DeckFault } from '../../rules/carbon/deck-fault';
import { effectsOf, eventFault, MOST_EFFECTS, type EventFault } from '../../rules/carbon/effects';
import { sourceOfRow, type ActionRow } from './deck-rows';
import { PLANT_FIGURES, type Figure } from './plant-figures';
import { deckFaults as text } from './words/faults';

export interface DeckFileFault {
  readonly fault:
    | (FormFault | EventFault | DeckFault)['fault']
    | 'other-game'
    | 'no-marks'
    | 'unlike-plants'
    | 'too-many-actions';
  /** Such as `['actions', 3, 'effects', 'draw']`, or `['cities']` for the list as a whole. */
  readonly path: KeyPath;
  /** In the page's language, and without the place. */
  readonly cause: string;
}

function placedEventFault(found: EventFault): DeckFileFault {
  const { fault } = found;
  switch (fault) {
    case 'effect-count':
      return { fault, path: ['effects'], cause: text.effectCount(MOST_EFFECTS, found.count) };
    case 'two-targets':
      return { fault, path: ['effects', found.effect], cause: text.twoTargets };
    case 'only-a-gift':
      return { fault, path: ['effects'], cause: text.onlyAGift };
  }
}

/** The faults of one row, with paths that begin inside it. */
export function rowFaults(row: ActionRow, earlier: readonly ActionRow[], mayBeMarked: boolean) {
  const found: DeckFileFault[] = [];
  const source = sourceOfRow(row);
  for (const figure of Object.keys(source ? PLANT_FIGURES[source] : {}) as Figure[]) {
    const first = earlier.find((other) => other.card === row.card && figure in other)?.[figure];
    if (first === undefined || (row[figure] ?? first) === first) continue;
    found.push({ fault: 'unlike-plants', path: [figure], cause: text.unlikePlants(first) });
  }
  const ofEvent = row.effects && eventFault(effectsOf(row.effects));
  if (ofEvent) found.push(placedEventFault(ofEvent));
  if (!mayBeMarked && row.markedBacks?.length) {
    found.push({ fault: 'no-marks', path: ['markedBacks'], cause: text.noMarks });
  }
  return found;
}

export function placedDeckFault(found: DeckFault, actions: readonly ActionRow[]): DeckFileFault {
  const { fault, seats } = found;
  const at = (cause: string, ...path: KeyPath) => ({ fault, path, cause });
  switch (fault) {
    case 'too-few-actions':
      return at(text.tooFewActions(seats, found.needed, found.count), 'actions');
    case 'too-few-cities':
      return at(text.tooFewCities(seats, found.needed, found.count), 'cities');
    case 'row-clogs':
      return at(text.rowClogs(seats, found.count, found.energy), 'cities');
    case 'no-plants':
      return at(text.noPlants(seats), 'actions');
    case 'no-fuel': {
      const row = actions.findIndex((each) => sourceOfRow(each) === found.source);
      const cause = text.noFuel(seats, quote(`${found.source}-fuel`), found.needed);
      return at(cause, 'actions', row, 'card');
    }
    case 'out-of-reach': {
      const row = Number(found.city.id.replace('city-', '')) - 1;
      return at(text.outOfReach(seats, found.city.demand, found.energy), 'cities', row, 'demand');
    }
  }
}
