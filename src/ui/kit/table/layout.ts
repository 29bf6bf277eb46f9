import type { Size } from '../use-size';

export interface Layout {
  readonly orientation: 'landscape' | 'portrait';
  /** There is room for only one board at a time, so they go behind tabs. */
  readonly compact: boolean;
  /** The size of ordinary text in pixels: the reader's own, or less in a window that is merely low. */
  readonly unit: number;
  /** Enlarged text leaves too little room even for tabs, so each part of the table scrolls. */
  readonly cramped: boolean;
}

/** The least room, in rem, in which a game shows all its boards at once. */
export type RoomNeeded = Readonly<Record<Layout['orientation'], Size>>;

const USUAL_ROOM: RoomNeeded = {
  landscape: { width: 60, height: 37 },
  portrait: { width: 46, height: 56 },
};

/** The least in which a table shows one board at a time, without scrolling. */
const COMPACT_ROOM: RoomNeeded = {
  landscape: { width: 32, height: 22 },
  portrait: { width: 20, height: 32 },
};

const USUAL_TEXT = 16;
/** Text may shrink to this share of its size, which nobody notices, to save the table from scrolling. */
const GIVE = 0.95;

/** Large text is a small screen: both leave few lines of room. */
export function layoutFor({ width, height }: Size, rem: number, room = USUAL_ROOM): Layout {
  const orientation = width > height ? 'landscape' : 'portrait';
  const [whole, compact] = [room[orientation], COMPACT_ROOM[orientation]];
  const largestText = (needs: Size) => Math.min(width / needs.width, height / needs.height);
  const fitting = Math.min(rem, largestText(compact));
  // A page that is zoomed keeps its size of text, and shows only as narrower than any phone.
  const cramped = (rem > USUAL_TEXT ? fitting : width / compact.width) < GIVE * rem;
  return { orientation, compact: largestText(whole) < rem, unit: cramped ? rem : fitting, cramped };
}
