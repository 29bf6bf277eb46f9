import type { JourneyOf } from '../../../kit/flights/fly';
import { CardBack, CardFace } from '../cards/CardFace';
import { factionColour } from '../cards/FactionEmblem';
import { PointIcon } from '../cards/icons';
import type { Item } from './flights';
import styles from './FlyingFace.module.css';

export function FlyingFace({ journey: { item } }: { readonly journey: JourneyOf<Item> }) {
  if (item.is === 'card') return <CardFace kind={item.card.kind} />;
  if (item.is === 'back') return <CardBack faction={item.faction} />;
  return (
    <span className={styles.point} style={{ color: factionColour(item.faction) }}>
      <PointIcon />
    </span>
  );
}
