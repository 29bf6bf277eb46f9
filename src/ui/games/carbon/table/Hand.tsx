import type { CSSProperties } from 'react';
import type { ActionCard } from '../../../../rules/carbon/cards';
import type { NamedSeat } from '../../../kit/seats';
import { useSize } from '../../../kit/use-size';
import { kitText } from '../../../kit/words/table';
import { ActionCardFace } from '../cards/ActionCardFace';
import { PLACES } from '../flights/places';
import { tableText as text } from '../words/table';
import { SpentCubes } from './Cubes';
import { fanOut } from './fan';
import styles from './Hand.module.css';
import { HiddenCard } from './HiddenCard';
import { Piece } from './Piece';
import { useCarbonTable } from './use-carbon-table';

const ORDER: readonly ActionCard['type'][] = ['plant', 'event', 'resource'];

function inOrder(a: ActionCard, b: ActionCard): number {
  return ORDER.indexOf(a.type) - ORDER.indexOf(b.type) || a.id.localeCompare(b.id);
}

/** The viewer's cards, or for an onlooker the backs of the owner's. */
export function Hand({ owner }: { readonly owner: NamedSeat }) {
  const { view } = useCarbonTable();
  const [list, room] = useSize<HTMLUListElement>();
  const { handSize } = view.players[owner.seat]!;
  const { handLimit } = view.terms;
  const cards = view.hand.toSorted(inOrder);
  const fan = room && fanOut(handSize, room);
  const discarding = view.phase.step === 'discarding' && view.phase.seats[0] === view.viewer;
  return (
    <section
      className={styles.hand}
      aria-label={kitText.hand(owner)}
      data-part="hand"
      data-wanted={discarding}
    >
      <h2 className={styles.heading}>
        {handLimit === null ? kitText.hand(owner) : text.limitedHand(owner, handSize, handLimit)}
        {view.turn.seat === owner.seat && <SpentCubes space="play" />}
      </h2>
      <ul ref={list} className={styles.cards} data-place={PLACES.hand(owner.seat)}>
        {fan?.spots.map((spot, index) => {
          const card = cards[index];
          const covered = fan.step < fan.cardWidth && fan.spots[index + 1]?.top === spot.top;
          const style = { ...spot, width: fan.cardWidth, '--shown': `${fan.step}px` };
          return (
            <li key={card?.id ?? index} style={style as CSSProperties} data-overlapped={covered}>
              {card ? (
                <Piece thing={{ kind: 'hand', card }} place={PLACES.card(card.id)}>
                  <ActionCardFace card={card} terms={view.terms} />
                </Piece>
              ) : (
                <HiddenCard />
              )}
            </li>
          );
        })}
        {handSize === 0 && <li className={styles.empty}>{text.emptyHand}</li>}
      </ul>
    </section>
  );
}
