/** In the order of their tabs. The workshop opens on the first. */
export const PARTS = ['players', 'tower', 'deck', 'games'] as const;
export type Part = (typeof PARTS)[number];

export interface PartProps {
  /** The address that the part was opened at, from its `?` on. */
  readonly query: string;
}

/** The Tower Lab keeps the address that its shared links have. */
export function queryOf(part: Part): string {
  return part === 'tower' ? '?lab' : `?workshop=${part}`;
}

export function partAt(query: string): Part {
  const params = new URLSearchParams(query);
  if (params.has('lab')) return 'tower';
  return PARTS.find((part) => part === params.get('workshop')) ?? PARTS[0];
}
