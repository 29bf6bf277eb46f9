// Deck files, read as the `check` command reads them.

import { formatOf, loadFormat } from '../src/files/game-file';

export async function checkDeck(file, game) {
  return (await (game ? loadFormat(game, 'deck') : formatOf(file, 'deck'))).read(file);
}

export const builtInDeck = async (game) => (await loadFormat(game, 'deck')).builtIn;

export const { write: deckText } = await loadFormat('power-on', 'deck');
