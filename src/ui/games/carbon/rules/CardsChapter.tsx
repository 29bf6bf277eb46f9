import type { ActionCard } from '../../../../rules/carbon/cards';
import type { Terms } from '../../../../rules/carbon/terms';
import { Topic } from '../../../kit/help/Topic';
import { ActionCardFace } from '../cards/ActionCardFace';
import { useEdition } from '../edition';
import { cardText } from '../words/cards';
import { carbonRulesText as text } from '../words/rules';
import styles from './chapters.module.css';
import type { Rulebook } from './rulebook';

interface GalleryProps {
  readonly cards: readonly ActionCard[];
  readonly terms: Terms;
}

/** One of each, at the size that it has on the table, with its rules in type that can be enlarged. */
function Gallery({ cards, terms }: GalleryProps) {
  const { words } = useEdition();
  const unlike = new Map(cards.map((card) => [cardText.describe(card, terms, words), card]));
  return (
    <ul className={styles.gallery}>
      {[...unlike.values()].map((card) => (
        <li key={card.id}>
          <div aria-hidden>
            <ActionCardFace card={card} terms={terms} />
          </div>
          <p>
            <strong>{cardText.name(card, words)}</strong> {cardText.rules(card, terms, words)}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function CardsChapter({ deck, isOwnDeck, terms, own }: Rulebook) {
  const { reference } = useEdition();
  const ofType = (type: ActionCard['type']) => deck.actions.filter((card) => card.type === type);
  return (
    <>
      <Topic {...text.plants}>
        <Gallery cards={ofType('plant')} terms={terms} />
      </Topic>
      <Topic
        {...own.resources}
        picture={
          reference && (
            <div className={styles.aid}>
              <reference.Card terms={terms} />
            </div>
          )
        }
      >
        <Gallery cards={ofType('resource')} terms={terms} />
      </Topic>
      <Topic {...(isOwnDeck ? text.ownEvents : text.events)}>
        <Gallery cards={ofType('event')} terms={terms} />
      </Topic>
    </>
  );
}
