import { useEffect, useState } from 'react';
import { DESIGNS, type CardKind } from '../../../../rules/power-play/cards';
import type { PlayView } from '../../../../rules/power-play/view';
import { cardPicture } from '../cards/pictures';
import { sideOf } from '../cards/sides';

/** Fetches the picture of every card in this game, so that none is blank when it is first held up. */
export function usePictures({ players }: PlayView): void {
  const [sides] = useState(() => [null, ...players.map(({ faction }) => faction)]);

  useEffect(() => {
    for (const kind of Object.keys(DESIGNS) as CardKind[]) {
      if (sides.includes(sideOf(kind)))
        Object.assign(new Image(), { fetchPriority: 'low', src: cardPicture(kind) });
    }
  }, [sides]);
}
