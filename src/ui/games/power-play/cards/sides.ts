import type { CSSProperties } from 'react';
import type { CardKind } from '../../../../rules/power-play/cards';
import { FACTION_IDS, FACTIONS, type FactionId } from '../../../../rules/power-play/factions';

/** A faction, or `null` for the wilds. */
export type Side = FactionId | null;

const COLOURS = {
  linemen: { light: '#ffb347', dark: '#86430f' },
  glowborn: { light: '#a9e35f', dark: '#2b5a26' },
  jammers: { light: '#e59cf0', dark: '#652a7a' },
  magpies: { light: '#6fcdf0', dark: '#17496e' },
  wilds: { light: '#d9cbb4', dark: '#4d403b' },
};

/** Ink reads on it, and it reads on the night. */
export const factionColour = (side: Side) => COLOURS[side ?? 'wilds'].light;

/** Paper reads on it. */
const factionShade = (side: Side) => COLOURS[side ?? 'wilds'].dark;

/** Gives an element `--side` and `--side-shade`. */
export const sideStyle = (side: Side) =>
  ({ '--side': factionColour(side), '--side-shade': factionShade(side) }) as CSSProperties;

/** Whose deck a card is printed for, whoever holds it now. */
export function sideOf(kind: CardKind): Side {
  return FACTION_IDS.find((faction) => kind in FACTIONS[faction].deck) ?? null;
}
