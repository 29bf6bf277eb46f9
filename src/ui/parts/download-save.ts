import type { GameId } from '../../games/catalogue';
import { dayOf } from '../../store/daily';
import { downloadJson } from './download';

/** A damaged save has no game to be named after. */
export function downloadSave(save: unknown, game: GameId | undefined): void {
  downloadJson(`${game ?? 'damaged'} save ${dayOf(new Date())}`, save);
}
