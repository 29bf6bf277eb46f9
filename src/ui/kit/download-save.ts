import type { GameId } from '../../games/catalogue';
import { dayOf } from '../../solo/daily';
import { download } from './download';

/** A damaged save has no game to be named after. */
export function downloadSave(save: unknown, game: GameId | undefined): void {
  // Not indented, which would put each number of a tower's poses on a line of its own.
  download(`${game ?? 'damaged'} save ${dayOf(new Date())}`, 'json', `${JSON.stringify(save)}\n`);
}
