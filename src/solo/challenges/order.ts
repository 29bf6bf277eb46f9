// What the shelf and the map need to know of the challenges, without their scenarios.

/** The easiest first, by `npm run measure:challenges`. Kinds are mixed where intervals overlap. */
// prettier-ignore
export const CHALLENGE_IDS = [
  'plumb-line', 'between-breaths', 'no-coal', 'jelly-table', 'clean-chimney', 'wasp-waist',
  'short-cut', 'twin-towns', 'leaning-tower', 'soft-ground', 'against-the-clock', 'split-the-atom',
  'fair-wind', 'twice-round', 'borrowed-light', 'small-print', 'diving-board', 'loose-change',
  'one-short', 'after-you', 'on-tiptoe', 'hands-full', 'photo-finish', 'smog', 'wind-farm',
  'coal-baron', 'sudden-death', 'head-start',
] as const;

export type ChallengeId = (typeof CHALLENGE_IDS)[number];

export const isChallengeId = (id: unknown): id is ChallengeId =>
  CHALLENGE_IDS.some((known) => known === id);

export const MEDALS_EACH = 3;

/** The most medals that each challenge has brought, by its id. */
export type Medals = Readonly<Record<string, number>>;

export function medalCount(medals: Medals): { won: number; of: number } {
  return {
    won: CHALLENGE_IDS.reduce((sum, id) => sum + (medals[id] ?? 0), 0),
    of: MEDALS_EACH * CHALLENGE_IDS.length,
  };
}

/**
 * The first challenge without a medal, or else the first without gold. The search begins `after`
 * that one, and goes round. `null` if there is no other left to win.
 */
export function nextChallenge(medals: Medals, after?: ChallengeId): ChallengeId | null {
  const place = after ? CHALLENGE_IDS.indexOf(after) : -1;
  const others = [...CHALLENGE_IDS.slice(place + 1), ...CHALLENGE_IDS.slice(0, Math.max(0, place))];
  const withFewer = (count: number) => others.find((id) => (medals[id] ?? 0) < count);
  return withFewer(1) ?? withFewer(MEDALS_EACH) ?? null;
}

/**
 * Each challenge has one save, which a new attempt replaces. Only that save wins medals: an
 * imported copy or a branch has another id, so nobody can go back to before a fall.
 */
export const challengeSaveId = (id: ChallengeId) => `challenge-${id}`;

export function challengeOfSave(saveId: string): ChallengeId | null {
  return CHALLENGE_IDS.find((id) => challengeSaveId(id) === saveId) ?? null;
}
