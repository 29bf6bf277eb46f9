// Apart from the decks, so that a set-up or a save can name a faction without loading its cards.

export const FACTION_IDS = ['linemen', 'glowborn', 'jammers', 'magpies'] as const;
export type FactionId = (typeof FACTION_IDS)[number];

/** Whether there is a choice for each seat, and no faction is chosen twice. `null` leaves it to lot. */
export function areFactionsFor(seats: number, choices: readonly (FactionId | null)[]): boolean {
  const named = choices.filter((choice) => choice !== null);
  const distinct = FACTION_IDS.filter((id) => named.includes(id));
  return choices.length === seats && distinct.length === named.length;
}
