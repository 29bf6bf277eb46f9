import { clsx } from 'clsx';
import { ShieldCheck } from 'lucide-react';
import type { CardKind } from '../../../../rules/reactor-99/cards';
import { isSafe } from '../../../../rules/reactor-99/meter';
import stock from '../../../kit/card-stock.module.css';
import { cardPicture } from '../pictures';
import { reactorText as text } from '../words/table';
import styles from './CardFace.module.css';

/** As wide as its parent. */
export function CardFace({ kind, id }: { readonly kind: CardKind; readonly id?: string }) {
  const { name, figure, gist } = text.cards[kind];
  return (
    <span id={id} className={stock.card} role="img" aria-label={text.cardLabel(kind)}>
      <span className={clsx(stock.print, styles.face)} data-kind={kind}>
        <span className={styles.figure}>
          {figure}
          {isSafe(kind) && <ShieldCheck size="0.8em" strokeWidth={2.4} />}
        </span>
        <img className={styles.picture} src={cardPicture(kind)} alt="" draggable={false} />
        <span className={styles.words}>
          <span className={styles.name}>{name}</span>
          <span className={styles.gist}>{gist}</span>
        </span>
      </span>
    </span>
  );
}

export function CardBack() {
  return (
    <span className={stock.card} role="img" aria-label={text.hand.hidden}>
      <span className={stock.print}>
        <img className={styles.back} src={cardPicture('back')} alt="" draggable={false} />
      </span>
    </span>
  );
}
