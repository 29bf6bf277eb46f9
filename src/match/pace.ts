export const SPEEDS = ['normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

/** How long the host holds back a move of its own, so that the one before it can be followed. */
export const PAUSE_MS: Readonly<Record<Speed, number>> = { normal: 1300, fast: 450, instant: 0 };
