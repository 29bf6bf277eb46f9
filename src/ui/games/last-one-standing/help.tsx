import { CARD_KINDS, CARDS, type Card } from '../../../rules/last-one-standing/cards';
import type { Help } from '../../kit/help/help';
import { Frame, Gives, Strip } from '../../kit/help/Strip';
import { Topic } from '../../kit/help/Topic';
import { CardBack, CardFace } from './pieces';
import { standingRulesText as text } from './words/rules';
import { standingText } from './words/table';

const aTurn = (
  <Strip>
    <Frame caption={text.steps.draw}>
      <CardBack seat={0} />
    </Frame>
    <Gives />
    <Frame caption={text.steps.stack}>
      <CardFace card="plain" />
    </Frame>
    <Gives />
    <Frame caption={text.steps.fall}>
      <CardFace card="fall" />
    </Frame>
  </Strip>
);

function cardsTopic(title: string, cards: readonly Card[]) {
  const nameOf = (card: Card) => standingText.cards[card].name;
  const picture = (
    <Strip>
      {cards.map((card) => (
        <Frame key={card} caption={text.copies(nameOf(card), CARDS[card].copies)}>
          <CardFace card={card} />
        </Frame>
      ))}
    </Strip>
  );
  return <Topic title={title} points={cards.map((card) => text.cards[card])} picture={picture} />;
}

export const help: Help = {
  chapters: [
    {
      title: text.game.title,
      page: (
        <>
          <Topic {...text.game} picture={aTurn} />
          <Topic {...text.stacking} />
          <Topic {...text.otherForms} />
        </>
      ),
    },
    {
      title: text.chapters.cards,
      page: (
        <>
          {cardsTopic(text.chapters.blocks, CARD_KINDS.slice(0, 3))}
          {cardsTopic(text.chapters.hand, CARD_KINDS.slice(3))}
        </>
      ),
    },
  ],
  shortcuts: [text.shortcuts],
};
