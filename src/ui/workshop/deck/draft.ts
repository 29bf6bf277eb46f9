// A deck while it is edited: its file, in which a figure is whatever has been typed so far.

import * as v from 'valibot';
import {
  DECK_GAMES,
  DECK_VERSION,
  deckFileOf,
  MOST_CITIES,
  type DeckFormat,
} from '../../../games/carbon/deck-file';
import { MOST_ACTION_CARDS, type ActionRow } from '../../../games/carbon/deck-rows';
import type { Figure } from '../../../games/carbon/plant-figures';
import { firstDifference } from '../../../input/first-difference';
import { BEST_WEATHER, ENERGY_SOURCES, EVENT_PICTURES } from '../../../rules/carbon/cards';
import { EFFECT_KINDS } from '../../../rules/carbon/effects';

export const PLANTS_AND_FUEL: readonly ActionRow['card'][] = [
  ...ENERGY_SOURCES.map((source) => `${source}-plant` as const),
  'gas-fuel',
  'nuclear-fuel',
];

/** The numbers that a card's back can have. */
export const WEATHERS = Array.from({ length: BEST_WEATHER + 1 }, (_, weather) => weather);

const TYPED = v.union([v.pipe(v.number(), v.finite()), v.string()]);
const BACKS = v.pipe(v.array(TYPED), v.maxLength(MOST_ACTION_CARDS));
const FIGURES: readonly Figure[] = ['energy', 'blocks', 'cards', 'fuel', 'standIn'];

const ACTION = v.object({
  card: v.picklist([...PLANTS_AND_FUEL, ...EVENT_PICTURES]),
  name: v.optional(v.string()),
  ...v.entriesFromList(FIGURES, v.optional(TYPED)),
  effects: v.optional(v.object(v.entriesFromList(EFFECT_KINDS, v.optional(TYPED)))),
  backs: BACKS,
  markedBacks: v.optional(BACKS),
});

const CITY = v.object({
  name: v.string(),
  demand: TYPED,
  stars: TYPED,
  marked: v.optional(v.boolean(), false),
});

const DRAFT = v.object({
  kind: v.literal('deck'),
  // A draft of an earlier version is read as its file is, and so only if it makes a game.
  version: v.literal(DECK_VERSION),
  game: v.picklist(DECK_GAMES),
  name: v.string(),
  actions: v.pipe(v.array(ACTION), v.maxLength(MOST_ACTION_CARDS)),
  cities: v.pipe(v.array(CITY), v.maxLength(MOST_CITIES)),
});

export type Typed = v.InferOutput<typeof TYPED>;
export type DraftAction = v.InferOutput<typeof ACTION>;
export type DraftCity = v.InferOutput<typeof CITY>;
export type Draft = v.InferOutput<typeof DRAFT>;

/** The faults that lie in no field of the editor. */
const BEYOND_MENDING = ['unknown-key', 'other-game', 'no-marks'];

/** Takes a file whose faults can all be mended here. Of any other, it throws the reader's complaint. */
export function draftFrom(file: unknown, format: DeckFormat): Draft {
  const { success, output } = v.safeParse(DRAFT, file);
  if (success && !format.faults(file).some(({ fault }) => BEYOND_MENDING.includes(fault))) {
    return output;
  }
  return v.parse(DRAFT, deckFileOf(format.read(file)));
}

export const isSame = (one: unknown, other: unknown) => firstDifference(one, other) === null;

export const isEvent = ({ card }: DraftAction) => !PLANTS_AND_FUEL.includes(card);

/** Digits give their number, even the wide ones of a Chinese keyboard. Other text stays as it is. */
export function readFigure(text: string): Typed {
  const digits = text.normalize('NFKC');
  return /^\d{1,9}$/.test(digits) ? Number(digits) : text;
}

/** "0112", or "0, 1, 1, 2". */
export function readBacks(text: string): Typed[] {
  return Array.from(text.replaceAll(/[\s\p{P}]/gu, ''), readFigure).slice(0, MOST_ACTION_CARDS);
}

export const copiesOf = ({ backs, markedBacks = [] }: DraftAction) => [...backs, ...markedBacks];
