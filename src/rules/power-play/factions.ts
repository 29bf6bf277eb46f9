import { GLOWBORN } from './decks/glowborn';
import { JAMMERS } from './decks/jammers';
import { LINEMEN } from './decks/linemen';
import { MAGPIES } from './decks/magpies';
import type { FactionId } from './faction-ids';
import type { LocationId } from './locations';
import type { Ability, Deck } from './vocabulary';

export { FACTION_IDS, type FactionId } from './faction-ids';

export interface Faction {
  readonly foothold: LocationId;
  /** `shielded` needs no action: radiation takes no power from the agents that it controls. */
  readonly rule: Ability | 'shielded';
  readonly deck: Deck;
}

export const FACTIONS: Readonly<Record<FactionId, Faction>> = {
  linemen: {
    foothold: 'switchyard',
    rule: { effects: [{ do: 'salvage', type: 'quest', from: 'own' }] },
    deck: LINEMEN,
  },
  glowborn: { foothold: 'cooling-pond', rule: 'shielded', deck: GLOWBORN },
  jammers: {
    foothold: 'radio-mast',
    rule: { effects: [{ do: 'salvage', type: 'power-play', from: 'own' }] },
    deck: JAMMERS,
  },
  magpies: {
    foothold: 'copper-yard',
    rule: { discards: true, effects: [{ do: 'steal', from: 'chosen' }] },
    deck: MAGPIES,
  },
};
