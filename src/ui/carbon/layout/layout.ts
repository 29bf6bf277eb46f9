import type { Size } from '../../parts/use-size';

export interface Layout {
  readonly orientation: 'landscape' | 'portrait';
  /** There is room for only one board at a time, so they go behind tabs. */
  readonly compact: boolean;
  /** The size of ordinary text in pixels: the reader's own, unless not even that would fit. */
  readonly unit: number;
}

/** The least room that each arrangement needs, measured in its text. */
const NEEDS = {
  landscape: { whole: { width: 60, height: 37 }, compact: { width: 32, height: 22 } },
  portrait: { whole: { width: 46, height: 56 }, compact: { width: 20, height: 32 } },
};

/** Large text is a small screen: both leave few lines of room. */
export function layoutFor({ width, height }: Size, rem: number): Layout {
  const orientation = width > height ? 'landscape' : 'portrait';
  const { whole, compact } = NEEDS[orientation];
  const largestText = (needs: Size) => Math.min(width / needs.width, height / needs.height);
  return {
    orientation,
    compact: largestText(whole) < rem,
    unit: Math.min(rem, largestText(compact)),
  };
}
