import { useRef, type ReactNode } from 'react';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import { Dialog } from '../../../kit/Dialog';
import { ActionCardFace } from '../cards/ActionCardFace';
import { CardBack } from '../cards/CardBack';
import { CityCardFace } from '../cards/CityCardFace';
import { plantFact } from '../cards/plant-fact';
import { useEdition, type Edition } from '../edition';
import { AboutRival } from '../rivals/AboutRival';
import { useCarbonTable, type CarbonTable } from '../table/use-carbon-table';
import { cardText } from '../words/cards';
import { tableText } from '../words/table';
import { holdingsOf, plantCard, type Page, type Reading } from './pages';
import styles from './Reader.module.css';

const text = tableText.panel;

/** A card, and beside it the same words in the reader's own size of text. */
function Spread({ face, children }: { readonly face: ReactNode; readonly children: ReactNode }) {
  return (
    <li className={styles.spread}>
      <div className={styles.face} aria-hidden>
        {face}
      </div>
      <div className={styles.words}>{children}</div>
    </li>
  );
}

function CardSpread({ card, built, named }: Page & { readonly named: boolean }) {
  const { view, words } = useCarbonTable();
  if ('demand' in card) {
    const demand = effectiveDemand(view, card);
    const won = !view.cityRow.some(({ id }) => id === card.id);
    return (
      <Spread face={<CityCardFace city={card} demand={demand} lit={won} />}>
        {named && <h3>{cardText.cityName(card)}</h3>}
        <p>{won ? text.wonCity(card.stars) : text.city(demand, card.stars)}</p>
      </Spread>
    );
  }
  return (
    <Spread face={<ActionCardFace card={card} terms={view.terms} />}>
      {named && <h3>{cardText.name(card, words)}</h3>}
      {built !== undefined && <strong>{tableText.tabs.built(built)}</strong>}
      <p>{cardText.rules(card, view.terms, words)}</p>
      {!named && <p>{text.kinds(words)[card.type]}</p>}
      {!named && card.type === 'plant' && <p className={styles.fact}>{plantFact(card)}</p>}
    </Spread>
  );
}

interface Contents {
  readonly title: string;
  readonly pages: readonly Page[];
  /** What to say if there are no pages. */
  readonly blank?: string;
}

function contentsOf(
  { view, words, seats, openHand }: CarbonTable,
  { reference }: Edition,
  reading: Reading,
): Contents {
  const single = (page: Page) => ({
    title: 'demand' in page.card ? cardText.cityName(page.card) : cardText.name(page.card, words),
    pages: [page],
  });
  switch (reading.kind) {
    case 'page':
      return single(reading);
    case 'supply':
    case 'hand':
      return single({ card: reading.card });
    case 'city':
      return single({ card: reading.city });
    case 'plants': {
      const card = plantCard(view, reading.source);
      const title = cardText.sources[reading.source];
      return card ? single({ card }) : { title, pages: [], blank: text.notInDeck };
    }
    case 'seat': {
      const hand = (openHand(reading.seat) ?? []).map((card) => ({ card }));
      const pages = [...holdingsOf(view, reading.seat), ...hand];
      return { title: seats[reading.seat]!.name, pages, blank: text.noPlants };
    }
    case 'discards': {
      const pages = view.discards.toReversed().map((card) => ({ card }));
      return { title: tableText.discards, pages, blank: text.noDiscards };
    }
    case 'reference':
      return { title: reference!.name, pages: [] };
    case 'deck':
      return { title: tableText.deck, pages: [] };
  }
}

/** Whatever was pressed long, large enough to read. It leaves the choice in the making alone. */
export function Reader({ reading, onClose }: { reading: Reading; onClose: () => void }) {
  const table = useCarbonTable();
  const edition = useEdition();
  // A tap anywhere puts it away, but not the lifting of the finger that called it up.
  const pressed = useRef(false);
  const { deckSize, weather } = table.view;
  const { title, pages, blank } = contentsOf(table, edition, reading);
  const several = reading.kind === 'seat' || reading.kind === 'discards';
  return (
    <div
      role="presentation"
      onPointerDown={() => (pressed.current = true)}
      onClick={() => pressed.current && onClose()}
    >
      <Dialog title={title} wide={pages.length > 1} onClose={onClose}>
        {reading.kind === 'seat' && <AboutRival seat={table.seats[reading.seat]!} />}
        {pages.length === 0 && blank && <p>{blank}</p>}
        {reading.kind === 'reference' && edition.reference && (
          <edition.reference.Card terms={table.view.terms} />
        )}
        <ul className={styles.pages} data-several={several}>
          {pages.map((page) => (
            <CardSpread key={page.card.id} {...page} named={several} />
          ))}
          {reading.kind === 'deck' && (
            <Spread face={<CardBack weather={weather} />}>
              <p>{text.deck(deckSize, weather)}</p>
            </Spread>
          )}
        </ul>
      </Dialog>
    </div>
  );
}
