import { createStore } from 'idb-keyval';
import { checkDeck } from '../files/deck-file';
import type { GameId } from '../games/catalogue';
import { drawerIn } from './own-files';

const storage = createStore('carbon-tower-decks', 'decks');

export const savedDecks = (game: GameId) =>
  drawerIn(storage, game, (file) => checkDeck(file, game));
