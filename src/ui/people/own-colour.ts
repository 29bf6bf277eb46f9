import type { CSSProperties } from 'react';
import type { Person } from '../../storage/people/person';
import { paint } from '../kit/SeatBadge';

/** Gives an element the person's colour, as `--own`. */
export function ownColour({ look }: Pick<Person, 'look'>): CSSProperties {
  return { '--own': paint(look.colour) } as CSSProperties;
}
