import type { Card } from '../../../../rules/power-play/cards';
import { CardFace } from '../cards/CardFace';
import { playText } from '../words/table';
import styles from './Reader.module.css';

/** Cards that lie face up, spread out in their order. */
export function Pile({
  title,
  cards,
}: {
  readonly title: string;
  readonly cards: readonly Card[];
}) {
  return (
    <section className={styles.pile} aria-label={title}>
      <h3>{title}</h3>
      {cards.length === 0 ? (
        <p>{playText.reader.none}</p>
      ) : (
        <ol>
          {cards.map(({ id, kind }) => (
            <li key={id}>
              <CardFace kind={kind} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
