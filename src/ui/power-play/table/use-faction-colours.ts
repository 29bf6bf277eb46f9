import { useLayoutEffect, useState } from 'react';
import type { PlayView } from '../../../rules/power-play/view';
import { factionColour } from '../cards/FactionEmblem';

/** A player has one colour, so the curtain, the log and the graph take each seat's from its faction. */
export function useFactionColours({ players }: PlayView): void {
  const [colours] = useState(() => players.map(({ faction }) => factionColour(faction)));

  useLayoutEffect(() => {
    const { style } = document.documentElement;
    colours.forEach((colour, seat) => style.setProperty(`--seat-${seat}`, colour));
    return () => colours.forEach((_, seat) => style.removeProperty(`--seat-${seat}`));
  }, [colours]);
}
