import type { Seat } from '../../../../rules/core/contract';
import { adjacentTo, locationOf, spotsIn } from '../../../../rules/power-play/board';
import type { Card } from '../../../../rules/power-play/cards';
import { FACTIONS } from '../../../../rules/power-play/factions';
import { LOCATION_ABILITIES, type LocationId } from '../../../../rules/power-play/locations';
import { Picture } from '../../../kit/Card';
import { ScoreTable } from '../../../kit/DataTable';
import { Dialog } from '../../../kit/Dialog';
import { describePiece } from '../board/describe-piece';
import { CardFace } from '../cards/CardFace';
import { FactionEmblem } from '../cards/FactionEmblem';
import { locationPicture } from '../cards/pictures';
import { usePlayTable } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import { Orders } from './Orders';
import styles from './Reader.module.css';

const text = playText.reader;

/** Cards that lie face up, spread out in their order. */
function Pile({ title, cards }: { readonly title: string; readonly cards: readonly Card[] }) {
  return (
    <section className={styles.pile} aria-label={title}>
      <h3>{title}</h3>
      {cards.length === 0 ? (
        <p>{text.none}</p>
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

/** All that the table knows of a player. */
function SeatPage({ seat }: { readonly seat: Seat }) {
  const { view } = usePlayTable();
  const { faction, points, scrapheap, shown, ruleUsed } = view.players[seat]!;
  const { foothold, rule } = FACTIONS[faction];
  return (
    <>
      <div className={styles.faction}>
        <FactionEmblem faction={faction} />
        <div>
          <p>{playCardText.factions[faction].style}</p>
          <p>
            <b>{playText.prompt.rule(playText.actions.rule, playCardText.ability(rule))}</b>{' '}
            {ruleUsed && text.used}
          </p>
          <p>
            {text.holdings(
              points,
              view.handSizes[seat]!,
              view.deckSizes[seat]!,
              playCardText.name(foothold),
            )}
          </p>
        </div>
      </div>
      {shown.length > 0 && <Pile title={text.shown} cards={shown} />}
      <Pile title={text.scrapheap} cards={scrapheap.toReversed()} />
    </>
  );
}

function LocationPage({ id }: { readonly id: LocationId }) {
  const { view, seats, prospects } = usePlayTable();
  const location = locationOf(view, id);
  const { power, dominator, settled } = prospects[view.locations.indexOf(location)]!;
  const verdict = settled ? playText.location.scored : playText.location.wouldScore;
  return (
    <>
      <div className={styles.view}>
        <Picture src={locationPicture(id)} />
      </div>
      <p>
        <b>{playCardText.ability(LOCATION_ABILITIES[id])}</b> {text.abilityTerms}
      </p>
      <ScoreTable
        headings={[playText.score.player, text.power, text.influence]}
        seats={seats}
        winners={[dominator]}
        cellsOf={(seat) => [power[seat], location.influence[seat]]}
      />
      <p>
        <b>{verdict(dominator === null ? null : seats[dominator]!)}</b>{' '}
        {location.radiation > 0 && playText.location.radiation(location.radiation)}{' '}
        {text.adjacent(adjacentTo(view, location).map((other) => playCardText.name(other.id)))}
      </p>
    </>
  );
}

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
