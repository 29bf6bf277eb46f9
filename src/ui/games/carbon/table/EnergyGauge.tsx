import type { CSSProperties } from 'react';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import { energySoFar } from '../../../../rules/carbon/energy';
import type { Turn } from '../../../../rules/carbon/turn';
import { EnergyIcon, EventIcon } from '../cards/icons';
import { PLACES } from '../flights/places';
import { cardText } from '../words/cards';
import { tableText } from '../words/table';
import type { Vocabulary } from '../words/vocabulary';
import styles from './EnergyGauge.module.css';
import { useCarbonTable } from './use-carbon-table';

const text = tableText.energy;

/** What is still in force from events that were discarded as soon as they were played. */
function lastingEffects({ capture, gasBonus, insurance }: Turn, words: Vocabulary): string[] {
  return [
    ...(insurance ? [text.insured] : []),
    ...(gasBonus ? [text.gasBonus(gasBonus.each)] : []),
    ...(capture > 0 ? [text.captured(capture, words)] : []),
  ];
}

/** The active seat's energy so far, on a track that is marked with the cities' demands. */
export function EnergyGauge() {
  const { view, words, seats, outlook } = useCarbonTable();
  const energy = energySoFar(view).total;
  const planned = outlook?.energy.least ?? energy;
  const demands = [...new Set(view.cityRow.map((city) => effectiveDemand(view, city)))];
  const end = Math.max(energy, planned, ...view.cardList.cities.map(({ demand }) => demand));
  const along = (value: number) => `${(100 * value) / end}%`;
  return (
    <section className={styles.gauge} aria-label={text.label} data-part="energy">
      <p className={styles.reading}>
        <strong data-place={PLACES.energy}>
          {energy}
          <EnergyIcon />
        </strong>
        <span className={styles.whose}>{text.of(seats[view.turn.seat]!)}</span>
        <span className={styles.events} data-place={PLACES.events}>
          {view.turn.events.map((card) => (
            <span key={card.id}>
              <EventIcon /> {cardText.shortName(card, words)}
            </span>
          ))}
          {view.turn.events.length === 0 &&
            lastingEffects(view.turn, words).map((effect) => <span key={effect}>{effect}</span>)}
        </span>
      </p>
      <div
        className={styles.track}
        style={{ '--notch': along(1) } as CSSProperties}
        role="img"
        aria-label={text.against(energy, demands)}
      >
        <span className={styles.planned} style={{ width: along(planned) }} />
        <span className={styles.made} style={{ width: along(energy) }} />
        {demands.map((demand) => (
          <span
            key={demand}
            className={styles.demand}
            data-reached={demand <= planned}
            style={{ left: along(demand) }}
          >
            {demand}
          </span>
        ))}
      </div>
    </section>
  );
}
