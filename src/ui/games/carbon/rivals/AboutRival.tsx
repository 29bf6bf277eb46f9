import { lazy, Suspense } from 'react';
import type { NamedSeat } from '../../../kit/seats';

const Note = lazy(() => import('./ProfileNote'));

/** How a rival plays, and how to beat that. Nothing for any other seat. */
export function AboutRival({ seat: { style } }: { readonly seat: NamedSeat }) {
  return <Suspense>{style && <Note style={style} />}</Suspense>;
}
