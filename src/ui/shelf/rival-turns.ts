import type { CatalogueEntry } from '../../games/entry';
import type { SeatChoice } from '../../storage/people/seat-choice';

/**
 * By seat, the style in which it will play. A bot for whom none was chosen gets the next rival in
 * turn who is not at the table already. `turn` counts the games that such rivals have played.
 */
export function stylesAt(
  { rivals = {} }: CatalogueEntry,
  seats: readonly SeatChoice[],
  turn: number,
): (string | undefined)[] {
  const all = Object.keys(rivals);
  const chosen = seats.map(({ player, style }) => (player === 'human' ? null : style));
  const waiting = all
    .map((_, place) => all[(turn + place) % all.length]!)
    .filter((style) => !chosen.includes(style));
  return chosen.map((style) => {
    if (style === null) return undefined;
    return style !== undefined && all.includes(style) ? style : waiting.shift();
  });
}
