import { spotsIn } from '../../../../rules/power-play/board';
import type { Card } from '../../../../rules/power-play/cards';
import { Dialog } from '../../../kit/Dialog';
import { describePiece } from '../board/describe-piece';
import { CardFace } from '../cards/CardFace';
import { usePlayTable } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import { LocationPage } from './LocationPage';
import { Orders } from './Orders';
import { Pile } from './Pile';
import styles from './Reader.module.css';
import { SeatPage } from './SeatPage';

const text = playText.reader;

function CardPage({ card }: { readonly card: Card }) {
  const { view, seats } = usePlayTable();
  const spot = spotsIn(view.locations).find(({ piece }) => piece.card.id === card.id);
  return (
    <div className={styles.single}>
      <CardFace kind={card.kind} />
      {spot && <p>{describePiece(view, seats, spot.location, spot.piece)}</p>}
    </div>
  );
}

/** Whatever has been picked up to be read. Like the table, it has only the viewer's view. */
export function Reader() {
  const { view, seats, reading, read } = usePlayTable();
  const onClose = () => read(null);
  switch (reading?.of) {
    case 'card':
      return (
        <Dialog title={playCardText.name(reading.card.kind)} onClose={onClose}>
          <CardPage card={reading.card} />
        </Dialog>
      );
    case 'location':
      return (
        <Dialog title={playCardText.name(reading.location)} onClose={onClose}>
          <LocationPage id={reading.location} />
        </Dialog>
      );
    case 'seat': {
      const faction = playCardText.name(view.players[reading.seat]!.faction);
      return (
        <Dialog
          title={playText.prompt.rule(seats[reading.seat]!.name, faction)}
          wide
          onClose={onClose}
        >
          <SeatPage seat={reading.seat} />
        </Dialog>
      );
    }
    case 'encounters':
      return (
        <Dialog title={text.encounters} wide onClose={onClose}>
          <p>{text.encountersLeft(view.encountersLeft)}</p>
          <Pile title={text.discards} cards={view.encounterDiscards.toReversed()} />
        </Dialog>
      );
    case 'orders':
      return (
        <Dialog title={playText.orders.title} onClose={onClose}>
          <Orders />
        </Dialog>
      );
    default:
      return null;
  }
}
