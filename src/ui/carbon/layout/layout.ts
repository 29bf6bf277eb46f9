import type { Size } from '../../parts/use-size';

export interface Layout {
  readonly orientation: 'landscape' | 'portrait';
  /** There is room for only one board at a time, so they go behind tabs. */
  readonly compact: boolean;
  /** The size of ordinary text in pixels: the reader's own, unless not even that would fit. */
  readonly unit: number;
  /** That is well under the reader's own, so a choice gives up its picture to be read in full size. */
  readonly cramped: boolean;
}

/** The least room that each arrangement needs, measured in its text. */
const NEEDS = {
  landscape: { whole: { width: 60, height: 37 }, compact: { width: 32, height: 22 } },
  portrait: { whole: { width: 46, height: 56 }, compact: { width: 20, height: 32 } },
};

const CRAMPED = 0.85;

/** Large text is a small screen: both leave few lines of room. */
export function layoutFor({ width, height }: Size, rem: number): Layout {
  const orientation = width > height ? 'landscape' : 'portrait';
  const { whole, compact } = NEEDS[orientation];
  const largestText = (needs: Size) => Math.min(width / needs.width, height / needs.height);
  const unit = Math.min(rem, largestText(compact));
  return { orientation, compact: largestText(whole) < rem, unit, cramped: unit < CRAMPED * rem };
}
