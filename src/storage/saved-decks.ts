import { checkDeck } from '../files/deck-file';
import type { GameId } from '../games/catalogue';
import { drawerIn } from './own-files';

export const savedDecks = (game: GameId) => drawerIn('deck', game, (file) => checkDeck(file, game));
