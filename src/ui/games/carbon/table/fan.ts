import type { Size } from '../../../kit/use-size';

/** What a finger needs of each card, in pixels. */
const TARGET = 44;
const GAP = 6;
const TALLNESS = 7 / 5;
/** Any narrower, and a card's name could not be read. */
const NARROWEST = 52;
/** Of each card in a row, no more than this is covered by the next, where that can be helped. */
const MOST_COVERED = 0.4;

interface Fan {
  readonly cardWidth: number;
  /** From one card's left edge to the next one's. */
  readonly step: number;
  readonly spots: readonly { readonly left: number; readonly top: number }[];
}

function inRows(cards: number, { width, height }: Size, rows: number): Fan {
  const across = Math.ceil(cards / rows);
  const tallest = (height - (rows - 1) * TARGET) / TALLNESS;
  const legible = width / (1 + (across - 1) * (1 - MOST_COVERED));
  const tappable = width - (across - 1) * TARGET;
  const cardWidth = Math.min(tallest, Math.max(Math.min(legible, tappable), NARROWEST));
  const step = Math.min(cardWidth + GAP, across > 1 ? (width - cardWidth) / (across - 1) : width);
  const spare = height - cardWidth * TALLNESS;
  const spots = Array.from({ length: cards }, (_, card) => {
    const row = Math.floor(card / across);
    const inRow = Math.min(across, cards - row * across);
    const margin = (width - cardWidth - (inRow - 1) * step) / 2;
    return {
      left: margin + (card % across) * step,
      top: rows > 1 ? (spare * row) / (rows - 1) : spare / 2,
    };
  });
  return { cardWidth, step, spots };
}

/** Lays a hand out in the fewest overlapping rows that leave a finger's width of every card. */
export function fanOut(cards: number, room: Size): Fan {
  let fan = inRows(cards, room, 1);
  for (let rows = 2; fan.step < TARGET; rows++) {
    const deeper = inRows(cards, room, rows);
    if (deeper.cardWidth < TARGET) break;
    fan = deeper;
  }
  return fan;
}
