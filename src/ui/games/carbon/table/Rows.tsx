import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { takeBlocks } from '../../../../rules/carbon/block-cost';
import type { CityCard } from '../../../../rules/carbon/cards';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import { energySoFar } from '../../../../rules/carbon/energy';
import { roomInHand } from '../../../../rules/carbon/terms';
import { useBoard } from '../../../kit/table/TableFrame';
import { ActionCardFace } from '../cards/ActionCardFace';
import { CardBack, CityCardBack } from '../cards/CardBack';
import { CityCardFace } from '../cards/CityCardFace';
import { BlockIcon } from '../cards/icons';
import { useEdition } from '../edition';
import { PLACES } from '../flights/places';
import { Readable } from '../reader/Readable';
import { tableText as text } from '../words/table';
import { SpentCubes } from './Cubes';
import { EnergyGauge } from './EnergyGauge';
import { Piece } from './Piece';
import styles from './Rows.module.css';
import { citySlots, supplySlots } from './slots';
import { useCarbonTable } from './use-carbon-table';

export function CityRow() {
  const { view, log, choice, outlook } = useCarbonTable();
  const { reference } = useEdition();
  const slots = citySlots(log);
  const energy = energySoFar(view).total;
  function isLit(city: CityCard): boolean {
    if (choice?.kind === 'claim') return choice.cities.includes(city.id);
    if (outlook) return outlook.reached.some(({ id }) => id === city.id);
    return view.phase.step !== 'over' && effectiveDemand(view, city) <= energy;
  }
  return (
    <div className={clsx(styles.board, styles.cities)} {...useBoard('cities')}>
      <section className={styles.room} aria-label={text.cities} data-part="cities">
        <h2 className={styles.heading}>
          <span className={styles.title}>{text.cities}</span>
        </h2>
        <ul className={styles.cards}>
          {slots.map((city, slot) => {
            if (!city) return <li key={slot} className={styles.slot} />;
            const demand = effectiveDemand(view, city);
            const lit = isLit(city);
            return (
              <li key={city.id} className={styles.slot}>
                <Piece thing={{ kind: 'city', city }} place={PLACES.card(city.id)}>
                  <CityCardFace city={city} demand={demand} lit={lit} />
                  {lit && (
                    <span className={styles.reached} aria-hidden>
                      <Check size="1em" strokeWidth={4} />
                    </span>
                  )}
                </Piece>
              </li>
            );
          })}
          <li className={styles.slot} data-place={PLACES.cityDeck}>
            {view.cityDeckSize > 0 && <CityCardBack />}
            <span className={styles.count}>{text.left(view.cityDeckSize)}</span>
          </li>
          {reference && (
            <li className={styles.reference}>
              <reference.Card terms={view.terms} />
              <Readable reading={{ kind: 'reference' }} aria-label={reference.name} />
            </li>
          )}
        </ul>
      </section>
      <EnergyGauge />
    </div>
  );
}

export function Supply() {
  const { view, log, words } = useCarbonTable();
  const slots = supplySlots(log);
  const blocks = view.phase.step === 'reward' ? 0 : takeBlocks(view.terms, view.hand.length);
  const discard = view.discards.at(-1);
  return (
    <div className={clsx(styles.board, styles.supply)} {...useBoard('supply')}>
      <section className={styles.room} aria-label={text.supply} data-part="supply">
        <h2 className={styles.heading}>
          <span className={styles.title}>{text.supply}</span>
          <SpentCubes space="take" />
          {blocks > 0 && (
            <span className={styles.surcharge}>
              <BlockIcon /> {text.fullHand(blocks, words)}
            </span>
          )}
          {roomInHand(view.terms, view.hand.length) <= 0 && (
            <span className={styles.surcharge}>{text.handAtLimit}</span>
          )}
        </h2>
        <ul className={styles.cards}>
          {slots.map((card, slot) => (
            <li key={card?.id ?? slot} className={styles.slot}>
              {card && (
                <Piece thing={{ kind: 'supply', card }} place={PLACES.card(card.id)}>
                  <ActionCardFace card={card} terms={view.terms} />
                </Piece>
              )}
            </li>
          ))}
        </ul>
      </section>
      <div className={styles.piles}>
        <Piece thing={{ kind: 'deck' }} place={PLACES.deck} className={styles.pile}>
          <span className={styles.top} aria-hidden>
            {view.deckSize > 0 && <CardBack weather={view.weather} />}
          </span>
          <strong>{text.weather(view.weather)}</strong>
          <span>{text.deckOf(view.deckSize)}</span>
        </Piece>
        <Piece thing={{ kind: 'discards' }} place={PLACES.discards} className={styles.pile}>
          <span className={styles.top} aria-hidden>
            {discard && <ActionCardFace card={discard} terms={view.terms} />}
          </span>
          <strong>{text.discards}</strong>
          <span>{text.cards(view.discards.length)}</span>
        </Piece>
      </div>
    </div>
  );
}
