import type { ActionCard } from '../../../rules/carbon/cards';
import type { NamedSeat } from '../../parts/seats';
import { tableText as text } from '../../text/table';
import { ActionCardFace } from '../cards/ActionCardFace';
import { useChoosing } from '../choice/use-choosing';
import { PLACES } from '../flights/places';
import styles from './Hand.module.css';
import { HiddenCard } from './HiddenCard';
import { Piece } from './Piece';

const ORDER: readonly ActionCard['type'][] = ['plant', 'event', 'resource'];

function inOrder(a: ActionCard, b: ActionCard): number {
  return ORDER.indexOf(a.type) - ORDER.indexOf(b.type) || a.id.localeCompare(b.id);
}

interface HandProps {
  readonly owner: NamedSeat;
  /** Other people are looking at the screen. */
  readonly faceDown: boolean;
}

/** The viewer's cards, or for an onlooker the backs of the active seat's. */
export function Hand({ owner, faceDown }: HandProps) {
  const { view } = useChoosing();
  const { handSize } = view.players[owner.seat]!;
  const { handLimit } = view.terms;
  const shown = faceDown ? [] : view.hand;
  return (
    <section className={styles.hand} aria-label={text.hand(owner)} data-part="hand">
      <h2 className={styles.heading}>
        {text.hand(owner)}
        {handLimit !== null && ` · ${text.ofLimit(handSize, handLimit)}`}
      </h2>
      <ul className={styles.cards} data-place={PLACES.hand(owner.seat)}>
        {shown.toSorted(inOrder).map((card) => (
          <li key={card.id}>
            <Piece thing={{ kind: 'hand', card }} place={PLACES.card(card.id)}>
              <ActionCardFace card={card} terms={view.terms} />
            </Piece>
          </li>
        ))}
        {Array.from({ length: handSize - shown.length }, (_, index) => (
          <li key={index}>
            <HiddenCard />
          </li>
        ))}
        {handSize === 0 && <li className={styles.empty}>{text.emptyHand}</li>}
      </ul>
    </section>
  );
}
