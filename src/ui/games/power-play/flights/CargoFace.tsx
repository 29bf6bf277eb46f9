import type { JourneyOf } from '../../../kit/flights/fly';
import { CardBack, CardFace } from '../cards/CardFace';
import { factionColour } from '../cards/FactionEmblem';
import { PointIcon } from '../cards/icons';
import styles from './CargoFace.module.css';
import type { Cargo } from './itinerary';

export function CargoFace({ journey: { cargo } }: { readonly journey: JourneyOf<Cargo> }) {
  if (cargo.is === 'card') return <CardFace kind={cargo.card.kind} />;
  if (cargo.is === 'back') return <CardBack faction={cargo.faction} />;
  return (
    <span className={styles.point} style={{ color: factionColour(cargo.faction) }}>
      <PointIcon />
    </span>
  );
}
