// The game's pieces as pictures, so that nobody has to read them.

import { ArrowRight, Heart, HeartCrack, Pointer } from 'lucide-react';
import type { Seat } from '../../../rules/core/contract';
import type { Card } from '../../../rules/last-one-standing/cards';
import { SeatBadge, seatColour } from '../../kit/SeatBadge';
import calm from './art/calm.svg?no-inline';
import clock from './art/clock.svg?no-inline';
import fall from './art/fall.svg?no-inline';
import plain from './art/plain.svg?no-inline';
import two from './art/two.svg?no-inline';
import upright from './art/upright.svg?no-inline';
import wind from './art/wind.svg?no-inline';
import styles from './pieces.module.css';
import { standingText as text } from './words/table';

const PICTURES = { plain, two, upright, clock, wind, calm, fall };

/** A fall is shown as a card too. */
export function CardFace({ card }: { readonly card: Card | 'fall' }) {
  const name = card === 'fall' ? text.lifeLost : text.cards[card].name;
  return <img className={styles.face} src={PICTURES[card]} alt={name} draggable={false} />;
}

/** It wears the colour and the symbol of whoever draws next. */
export function CardBack({ seat }: { readonly seat: Seat }) {
  return (
    <span className={styles.back} style={{ backgroundColor: seatColour(seat) }}>
      <SeatBadge seat={seat} />
      <Pointer aria-hidden />
    </span>
  );
}

export function Lives({ left, of }: { readonly left: number; readonly of: number }) {
  return (
    <span className={styles.lives} role="img" aria-label={text.lives(left)} data-part="lives">
      {Array.from({ length: of }, (_, life) =>
        life < left ? <Heart key={life} /> : <HeartCrack key={life} className={styles.lost} />,
      )}
    </span>
  );
}

/** The whole game in three pictures. */
export function HowToPlay({ seat }: { readonly seat: Seat }) {
  return (
    <div className={styles.howToPlay} role="img" aria-label={text.howToPlay}>
      <CardBack seat={seat} />
      <ArrowRight />
      <CardFace card="plain" />
      <ArrowRight />
      <CardFace card="fall" />
    </div>
  );
}
