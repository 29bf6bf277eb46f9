import { useLayoutEffect, useRef } from 'react';
import type { Seat } from '../../../../rules/core/contract';
import type { Card } from '../../../../rules/reactor-99/cards';
import type { ReactorView } from '../../../../rules/reactor-99/view';
import { CardBack, CardFace } from '../cards/CardFace';
import { reactorText } from '../words/table';
import styles from './Piles.module.css';

const text = reactorText.piles;

const FLIGHT_MS = 420;
const SHOWN_DISCARDS = 3;

/** It flies in from the seat that played it, if that is known as it appears. */
function Discard({ card, from }: { readonly card: Card; readonly from: Seat | null }) {
  const element = useRef<HTMLDivElement>(null);
  const player = useRef(from);

  useLayoutEffect(() => {
    const seat = document.querySelector(`[data-part='seat-${player.current}']`);
    if (!seat || !element.current || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const [start, end] = [seat.getBoundingClientRect(), element.current.getBoundingClientRect()];
    element.current.animate(
      { translate: [`${start.x - end.x}px ${start.y - end.y}px`, '0 0'] },
      { duration: FLIGHT_MS, easing: 'ease-out' },
    );
  }, []);

  return (
    <div ref={element} className={styles.discard}>
      <CardFace kind={card.kind} />
    </div>
  );
}

interface PilesProps {
  readonly view: ReactorView;
  /** Who played the top discard. */
  readonly lastPlayer: Seat | null;
}

export function Piles({ view: { drawPileSize, discards }, lastPlayer }: PilesProps) {
  const top = discards.at(-1);
  return (
    <>
      <div className={styles.draw} role="img" aria-label={text.draw(drawPileSize)}>
        {drawPileSize > 0 && <CardBack />}
        <span className={styles.count}>{drawPileSize}</span>
      </div>
      <div className={styles.discards} role="img" aria-label={text.discards(top?.kind)}>
        {discards.slice(-SHOWN_DISCARDS).map((card) => (
          <Discard key={card.id} card={card} from={card === top ? lastPlayer : null} />
        ))}
      </div>
    </>
  );
}
