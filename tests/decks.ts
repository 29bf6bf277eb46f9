// Deck files, read as the `check` command reads them.

import { formatOf, loadFormat } from '../src/files/game-file';

export async function checkDeck(file, game) {
  return (await (game ? loadFormat(game, 'deck') : formatOf(file, 'deck'))).read(file);
}

export const builtInDeck = async (game) => (await loadFormat(game, 'deck')).builtIn;

export const { write: deckText } = await loadFormat('power-on', 'deck');

/** Part of a save without what its events say, which is the same in revisions 1 and 2. */
export const faceless = (saved) =>
  JSON.parse(JSON.stringify(saved), (key, value) =>
    ['effect', 'effects', 'picture'].includes(key) ? undefined : value,
  );
