import clsx from 'clsx';
import type { CSSProperties } from 'react';
import {
  BEST_WEATHER,
  isFuelled,
  type ActionCard,
  type EnergySource,
} from '../../../../rules/carbon/cards';
import type { Terms } from '../../../../rules/carbon/terms';
import { CardStock, Picture } from '../../../kit/Card';
import { useEdition } from '../edition';
import { cardText } from '../words/cards';
import styles from './ActionCardFace.module.css';
import { EventGist } from './EventGist';
import { EnergyIcon, EventIcon, FuelIcon, SourceIcon } from './icons';
import { cardPicture } from './pictures';
import { plantFact } from './plant-fact';
import { PlantCosts } from './PlantCosts';

interface Props {
  readonly card: ActionCard;
  /** The game's costs and outputs, from the view. */
  readonly terms: Terms;
}

/** A plant, a resource or an event. From 190 px wide it adds its rules, and a plant its fact. */
export function ActionCardFace({ card, terms }: Props) {
  const { words } = useEdition();
  const source = sourceOf(card);
  const own = card.name && styles.own;
  return (
    <CardStock
      label={cardText.describe(card, terms, words)}
      data-source={source}
      className={clsx(styles.face, styles[card.type])}
    >
      <span className={styles.title} style={{ '--letters': widthOf(card.name) } as CSSProperties}>
        {source ? <SourceIcon source={source} /> : <EventIcon />}
        <span className={clsx(styles.shortName, own)}>{cardText.shortName(card, words)}</span>
        <span className={clsx(styles.name, own)}>{cardText.name(card, words)}</span>
      </span>
      <span className={styles.scene}>
        <Picture src={cardPicture(card)} />
        {card.type === 'plant' && (
          <span className={styles.output}>
            {outputOf(card.source, terms)}
            <EnergyIcon />
          </span>
        )}
      </span>
      <span className={styles.panel}>
        <span className={styles.gist}>
          <Gist card={card} terms={terms} />
        </span>
        <span className={styles.rules}>{cardText.rules(card, terms, words)}</span>
        {card.type === 'plant' && <span className={styles.fact}>{plantFact(card)}</span>}
      </span>
    </CardStock>
  );
}

function Gist({ card, terms }: Props) {
  const { words } = useEdition();
  switch (card.type) {
    case 'event':
      return <EventGist effects={card.effects} />;
    case 'resource':
      return (
        <>
          <FuelIcon fuel={card.fuel} /> {words.fuels[card.fuel].gist}
        </>
      );
    case 'plant': {
      const { source } = card;
      if (!isFuelled(source)) return cardText.eachTurn;
      return <PlantCosts source={source} plant={terms.plants[source]} />;
    }
  }
}

/** In Latin letters, of which a Chinese character takes the room of two. */
const widthOf = (name?: string) => name?.replaceAll(/[\u2e80-\uffff]/g, '..').length;

function sourceOf(card: ActionCard): EnergySource | undefined {
  switch (card.type) {
    case 'plant':
      return card.source;
    case 'resource':
      return card.fuel;
    case 'event':
      return undefined;
  }
}

function outputOf(source: EnergySource, terms: Terms): string | number {
  if (isFuelled(source)) return terms.plants[source].energy;
  const steady = terms.green[source];
  return source === 'hydro' ? steady : `${steady}–${steady + BEST_WEATHER}`;
}
