import type { Plant } from '../../../rules/power-grid/plants';

const URLS = import.meta.glob<string>('./art/plants/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

/** In cities powered. */
const LARGE = 4;

/** The rules tell no clean plant from another. Those not named here are wind farms. */
const CLEAN: Readonly<Record<number, string>> = { 22: 'solar', 37: 'hydro', 50: 'fusion' };

export function pictureOf({ number, kind, powers }: Plant): string {
  const source = kind === 'clean' ? 'wind' : kind;
  const name = CLEAN[number] ?? `${source}-${powers >= LARGE ? 'large' : 'small'}`;
  return URLS[`./art/plants/${name}.svg`]!;
}
