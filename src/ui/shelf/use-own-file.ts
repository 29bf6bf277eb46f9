import { useEffect, useState } from 'react';
import { CATALOGUE, type GameId } from '../../games/catalogue';
import { ownFilesOf, type OwnFile } from '../../storage/own-files';
import { setUps } from '../../storage/set-ups';
import type { ChosenFile } from '../kit/box';

/** Stores the file's id, and forgets the choices that referred to the one before it. */
function remember(game: GameId, file: string | null): void {
  const { choices } = CATALOGUE[game];
  setUps[game].setState(({ options }) => {
    const kept = Object.entries(options).filter(([key]) => !choices?.[key]?.followsFile);
    return { file, options: Object.fromEntries(kept) };
  });
}

async function recall(game: GameId, id: string): Promise<OwnFile | null> {
  const entries = await ownFilesOf(game).list();
  return entries.find((entry) => entry.id === id && entry.content) ?? null;
}

/**
 * The deck or map that was `brought`, which is not remembered, or else the one that was last chosen
 * for this game. It is `null` while that is being read.
 */
export function useOwnFile(game: GameId, brought?: OwnFile): ChosenFile | null {
  const [chosen, setChosen] = useState<OwnFile | null | undefined>(
    setUps[game].getState().file === null ? null : undefined,
  );

  useEffect(() => {
    const { file } = setUps[game].getState();
    if (file === null) return;
    void recall(game, file)
      // Blocked storage holds nothing.
      .catch(() => null)
      .then((found) => {
        if (!found) remember(game, null);
        setChosen(found);
      });
  }, [game]);

  function onChoose(entry: OwnFile | null) {
    setChosen(entry);
    remember(game, entry?.id ?? null);
  }

  if (brought) return { game, chosen: brought, isBrought: true, onChoose };
  return chosen === undefined ? null : { game, chosen, isBrought: false, onChoose };
}
