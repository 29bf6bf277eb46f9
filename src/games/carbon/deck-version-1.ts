// Version 1 of the deck file had nine fixed events, whose figures had keys of their own. Its plants
// had no figures, and no action card had a name.

import * as v from 'valibot';
import { wholeNumberIn } from '../../input/schema';
import type { EventPicture } from '../../rules/carbon/cards';
import { EFFECTS, type Amounts, type EffectKind } from '../../rules/carbon/effects';
import { actionRowSchema, type ActionRow } from './deck-rows';

/** The effect that each figure has become. An event's second figure could be 0. */
const FIGURES: Readonly<Record<EventPicture, Record<string, EffectKind>>> = {
  'saving-rewards': { discount: 'lowerDemand', takes: 'take' },
  summit: { draws: 'draw' },
  'carbon-capture': { blocks: 'saveBlocks' },
  'combined-cycle': { energy: 'boostGas' },
  insurance: { draws: 'insure' },
  'windfall-tax': { discards: 'rivalDiscards', draws: 'draw' },
  'emissions-audit': { blocks: 'rivalStacks' },
  'power-purchase': { mostEnergy: 'buyEnergy', draws: 'rivalDraws' },
  'fast-track': {},
};

export function amountsOfOldEvent(kind: EventPicture, figures: Record<string, unknown>): Amounts {
  if (kind === 'fast-track') return { freeBuild: 1 };
  return Object.fromEntries(
    Object.entries(FIGURES[kind]).map(([key, effect]) => [effect, figures[key]]),
  );
}

function figureSchemas(kind: EventPicture) {
  return Object.fromEntries(
    Object.entries(FIGURES[kind]).map(([key, effect], place) => [
      key,
      wholeNumberIn(place === 0 ? 1 : 0, EFFECTS[effect].most),
    ]),
  );
}

/** Checks an old row, and gives today's. */
export const OLD_ACTION_ROW = v.pipe(
  actionRowSchema(() => ({}), figureSchemas),
  v.transform((value): ActionRow => {
    const { card, backs, markedBacks, ...figures } = value as ActionRow;
    const effects = card in FIGURES && amountsOfOldEvent(card as EventPicture, figures);
    return { card, ...(effects && { effects }), backs, ...(markedBacks && { markedBacks }) };
  }),
);
