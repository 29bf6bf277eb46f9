import type { ReactorView } from '../../../../rules/reactor-99/view';
import { COMMON_PLACES } from '../../../kit/flights/places';
import { CardBack, CardFace } from '../cards/CardFace';
import { reactorText } from '../words/table';
import styles from './Piles.module.css';

const text = reactorText.piles;
const SHOWN_DISCARDS = 3;

export function Piles({ view: { drawPileSize, discards } }: { readonly view: ReactorView }) {
  return (
    <>
      <div className={styles.draw} role="img" aria-label={text.draw(drawPileSize)}>
        {drawPileSize > 0 && <CardBack />}
        <span className={styles.count}>{drawPileSize}</span>
      </div>
      <div className={styles.discards} role="img" aria-label={text.discards(discards.at(-1)?.kind)}>
        {discards.slice(-SHOWN_DISCARDS).map(({ id, kind }) => (
          <div key={id} className={styles.discard} data-place={COMMON_PLACES.card(id)}>
            <CardFace kind={kind} />
          </div>
        ))}
      </div>
    </>
  );
}
