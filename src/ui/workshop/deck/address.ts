// `?workshop=deck&for=GAME`, and then `&own=ID` for one's own deck, `&new` for the built-in one, or
// `#deck=CODE` for a shared one. A fragment is never sent to the server, whose limits it escapes.

import { makeDeckCode, parseDeckCode } from '../../../files/deck-link';
import { DECK_GAMES } from '../../../games/carbon/deck-file';
import { InputError } from '../../../input/input-error';
import { deckBrought, listDecks, newDeck, type Deck, type Standing } from './decks';
import type { Draft } from './draft';
import { editorText as text } from './words/editor';

export interface Notice {
  readonly message: string;
  readonly problem?: boolean;
}

export interface Opening {
  readonly deck: Deck;
  readonly notice?: Notice;
}

/** The workshop's tab names no deck, and leads back to the one that was open. */
let lastOpen: string | undefined;

export async function readAddress(query: string, fragment: string): Promise<Opening> {
  const params = new URLSearchParams(query);
  const game = DECK_GAMES.find((each) => each === params.get('for'));
  const builtIn = () => newDeck(game ?? DECK_GAMES[0]);

  async function latest(): Promise<Deck> {
    const decks = (await listDecks()).filter(({ draft }) => draft.game === (game ?? draft.game));
    return decks.find(({ id }) => id === lastOpen) ?? decks[0] ?? builtIn();
  }

  const code = new URLSearchParams(fragment.slice(1)).get('deck');
  if (code !== null) {
    try {
      const deck = await deckBrought(await parseDeckCode(code));
      return { deck, notice: { message: text.notices.linked } };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const message = text.notices.badLink(error.message);
      return { deck: await latest(), notice: { message, problem: true } };
    }
  }
  if (params.has('new')) return { deck: await builtIn() };
  const own = params.get('own');
  if (own === null) return { deck: await latest() };
  const deck = (await listDecks()).find(({ id }) => id === own);
  if (deck) return { deck };
  return { deck: await builtIn(), notice: { message: text.notices.notHere, problem: true } };
}

/** So that a reload, or Back from a game, comes to the same deck. */
export function showAddress(id: string, game: Draft['game'], standing: Standing): void {
  lastOpen = id;
  const deck = standing === 'builtIn' ? 'new' : new URLSearchParams({ own: id });
  history.replaceState(null, '', `?workshop=deck&for=${game}&${deck}`);
}

/** `null` if the deck is too large for a link. */
export async function linkTo(draft: Draft): Promise<string | null> {
  const code = await makeDeckCode(draft);
  return code && new URL(`?workshop=deck#deck=${code}`, location.href).href;
}
