import { ShieldCheck } from 'lucide-react';
import type { CardKind } from '../../../../rules/reactor-99/cards';
import { isSafe } from '../../../../rules/reactor-99/meter';
import { CardStock, Picture } from '../../../kit/Card';
import { cardPicture } from '../pictures';
import { reactorText as text } from '../words/table';
import styles from './CardFace.module.css';

/** As wide as its parent. */
export function CardFace({ kind, id }: { readonly kind: CardKind; readonly id?: string }) {
  const { name, figure, gist } = text.cards[kind];
  return (
    <CardStock id={id} label={text.cardLabel(kind)} className={styles.face} data-kind={kind}>
      <span className={styles.figure}>
        {figure}
        {isSafe(kind) && <ShieldCheck size="0.8em" strokeWidth={2.4} />}
      </span>
      <img className={styles.picture} src={cardPicture(kind)} alt="" draggable={false} />
      <span className={styles.words}>
        <span className={styles.name}>{name}</span>
        <span className={styles.gist}>{gist}</span>
      </span>
    </CardStock>
  );
}

export function CardBack() {
  return (
    <CardStock label={text.hand.hidden}>
      <Picture src={cardPicture('back')} />
    </CardStock>
  );
}
