import { useEffect, useState } from 'react';
import { CATALOGUE, type GameId } from '../../games/catalogue';
import type { NamedDeck } from '../../match/setup';
import type { GridMap } from '../../rules/power-grid/map';
import type { Drawer, OwnFile } from '../../storage/own-files';
import { setUps } from '../../storage/set-ups';

/** `null` stands for what is built in. */
export interface OwnFiles {
  readonly deck: OwnFile<NamedDeck> | null;
  readonly map: OwnFile<GridMap> | null;
}

const BUILT_IN: OwnFiles = { deck: null, map: null };

async function find<Content>(drawer: Drawer<Content>, id: string) {
  // Blocked storage holds nothing.
  const entries = await drawer.list().catch(() => []);
  return entries.find((entry) => entry.id === id && entry.content) ?? null;
}

async function recall(game: GameId, id: string): Promise<OwnFiles> {
  if (CATALOGUE[game].shape) {
    const { savedDecks } = await import('../../storage/saved-decks');
    return { ...BUILT_IN, deck: await find(savedDecks(game), id) };
  }
  const { savedMaps } = await import('../../storage/saved-maps');
  return { ...BUILT_IN, map: await find(savedMaps, id) };
}

/** The deck or map that was last chosen for this game. It is `null` while that is being read. */
export function useOwnFiles(game: GameId): [OwnFiles | null, (chosen: Partial<OwnFiles>) => void] {
  const setUp = setUps[game];
  const [files, setFiles] = useState(setUp.getState().file === null ? BUILT_IN : null);

  useEffect(() => {
    const { file, options } = setUp.getState();
    if (file === null) return;
    void recall(game, file)
      .catch(() => BUILT_IN)
      .then((found) => {
        // The regions were those of a map that has gone.
        if (!found.deck && !found.map) {
          setUp.setState({ file: null, options: { ...options, regions: undefined } });
        }
        setFiles(found);
      });
  }, [game, setUp]);

  function choose(chosen: Partial<OwnFiles>) {
    setFiles({ ...BUILT_IN, ...chosen });
    setUp.setState({ file: (chosen.deck ?? chosen.map)?.id ?? null });
  }

  return [files, choose];
}
