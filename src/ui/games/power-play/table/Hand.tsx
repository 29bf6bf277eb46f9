import { createPortal } from 'react-dom';
import type { Card } from '../../../../rules/power-play/cards';
import { useLongPress } from '../../../kit/use-long-press';
import { useOverflows } from '../../../kit/use-overflows';
import { kitText } from '../../../kit/words/table';
import { CardBack, CardFace } from '../cards/CardFace';
import { PLACES } from '../flights/places';
import { playText } from '../words/table';
import styles from './Hand.module.css';
import { asks, cardsOnOffer, NO_PLAN, planFor, planWithCard } from './plan';
import { useDrag } from './use-drag';
import { usePlayTable } from './use-play-table';

const text = playText.hand;

function HeldCard({ card }: { readonly card: Card }) {
  const { view, turn, read } = usePlayTable();
  const readIt = () => read({ of: 'card', card });
  const longPress = useLongPress(readIt);
  const plan = turn && planWithCard(view, turn.seat, card);
  const isChosen = turn?.plan.card?.id === card.id;
  const isPlayable = plan && turn.legal.some((move) => planFor(view, move).card?.id === card.id);
  const { draggedTo, pickUp } = useDrag(isPlayable ? plan : null);
  return (
    <li onPointerDown={pickUp}>
      <button
        type="button"
        className={styles.card}
        aria-pressed={plan ? isChosen : undefined}
        data-part={`card-${card.kind}`}
        data-place={PLACES.card(card.id)}
        data-playable={isPlayable ?? undefined}
        onClick={() => (plan ? turn.propose(isChosen ? NO_PLAN : plan) : readIt())}
        {...longPress}
      >
        <CardFace kind={card.kind} />
      </button>
      {draggedTo &&
        createPortal(
          <div
            className={styles.dragged}
            style={{ left: draggedTo.x, top: draggedTo.y }}
            aria-hidden
          >
            <CardFace kind={card.kind} />
          </div>,
          document.body,
        )}
    </li>
  );
}

function HeldCards({ cards }: { readonly cards: readonly Card[] }) {
  const [row, scrolls] = useOverflows<HTMLUListElement>(cards.length);
  return (
    <ul ref={row} className={styles.cards} data-scrolls={scrolls}>
      {cards.map((card) => (
        <HeldCard key={card.id} card={card} />
      ))}
    </ul>
  );
}

/** The viewer's cards, or the backs of those of whoever is to play. A room's shared screen has none. */
export function Hand() {
  const { state, view, seats, turn } = usePlayTable();
  if (state.remote && state.viewer === null) return null;
  const isHeap = turn !== null && asks(view, 'scrap');
  const isOpen = isHeap || view.viewer !== null;
  const holder = view.viewer ?? view.active;
  const cards = cardsOnOffer(view, turn !== null);
  const count = isOpen ? cards.length : view.handSizes[holder]!;
  return (
    <section
      className={styles.hand}
      aria-label={isHeap ? text.heap : kitText.hand(seats[holder]!)}
      data-part="hand"
      data-heap={isHeap}
    >
      {count === 0 && <p>{text.empty}</p>}
      {count > 0 && isOpen && <HeldCards cards={cards} />}
      {count > 0 && !isOpen && (
        <ul className={styles.cards} aria-hidden>
          {Array.from({ length: count }, (_, place) => (
            <li key={place}>
              <span className={styles.card}>
                <CardBack faction={view.players[holder]!.faction} />
              </span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
