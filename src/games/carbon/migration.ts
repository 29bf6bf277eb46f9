// Revision 1 of the tower games played exactly as revision 2 does. But each event was one of nine
// kinds, and the terms had no figures for green plants.

import { isRecord } from '../../input/schema';
import { EVENT_PICTURES } from '../../rules/carbon/cards';
import { effectsOf } from '../../rules/carbon/effects';
import type { CarbonRules } from '../../rules/carbon/rules';
import type { CarbonTypes } from '../../rules/carbon/types';
import type { Migration } from '../game';
import { amountsOfOldEvent } from './deck-version-1';

/** Today's card for an old event. Any other value stays as it is. */
function withEffects(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const { effect, ...card } = value;
  if (!isRecord(effect)) return value;
  const picture = EVENT_PICTURES.find((each) => each === effect.kind);
  if (!picture) return value;
  return { ...card, picture, effects: effectsOf(amountsOfOldEvent(picture, effect)) };
}

export function carbonMigration({ edition }: CarbonRules): Migration<CarbonTypes> {
  return {
    reshape(old) {
      if (old.revision > 1) return old;
      // Cards lie all over the options, the state and the log.
      const record = JSON.parse(JSON.stringify(old), (_key, value) => withEffects(value));
      if (isRecord(record.state?.terms)) record.state.terms.green = edition.terms.green;
      return { ...record, revision: 2 };
    },
  };
}
