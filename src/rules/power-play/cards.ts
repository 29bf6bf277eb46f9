import type { Seat } from '../core/contract';
import { ENCOUNTERS } from './decks/encounters';
import { GLOWBORN } from './decks/glowborn';
import { JAMMERS } from './decks/jammers';
import { LINEMEN } from './decks/linemen';
import { MAGPIES } from './decks/magpies';
import { FACTIONS, type FactionId } from './factions';
import type { Design } from './vocabulary';

const EVERY_DESIGN = {
  ...LINEMEN,
  ...GLOWBORN,
  ...JAMMERS,
  ...MAGPIES,
  ...ENCOUNTERS,
  rat: { type: 'token', power: 1 },
} as const;

export type CardKind = keyof typeof EVERY_DESIGN;

export const DESIGNS: Readonly<Record<CardKind, Design>> = EVERY_DESIGN;

export interface Card {
  readonly id: string;
  readonly kind: CardKind;
  /** Whose deck it came from, whoever has it now. `null` for encounters and tokens. */
  readonly owner: Seat | null;
}

export function designOf({ kind }: Card): Design {
  return DESIGNS[kind];
}

/** A Power Play that answers something, and is not played on one's own turn. */
export function isResponse(design: Design): boolean {
  return design.type === 'power-play' && design.when !== 'your-turn';
}

export function deckOf(faction: FactionId, owner: Seat): Card[] {
  return Object.entries(FACTIONS[faction].deck).flatMap(([kind, { copies }]) =>
    Array.from({ length: copies }, (_, copy) => ({
      id: `${kind}-${copy + 1}`,
      kind: kind as CardKind,
      owner,
    })),
  );
}

export const ENCOUNTER_DECK: readonly Card[] = Object.keys(ENCOUNTERS).map((kind) => ({
  id: `${kind}-1`,
  kind: kind as CardKind,
  owner: null,
}));
