import { Building2, CirclePause, Layers, Trash2 } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { countPlants, ENERGY_SOURCES, totalStars } from '../../../../rules/carbon/cards';
import { SeatBadge, seatColour } from '../../../kit/SeatBadge';
import type { NamedSeat } from '../../../kit/seats';
import { shellText } from '../../../kit/words/shell';
import { BlockIcon, SourceIcon, StarIcon } from '../cards/icons';
import { useChoosing } from '../choice/use-choosing';
import { PLACES } from '../flights/places';
import { cardText } from '../words/cards';
import { tableText as text } from '../words/table';
import { Piece } from './Piece';
import styles from './Seats.module.css';

function Tally({ label, children }: { readonly label: string; readonly children: ReactNode }) {
  return (
    <span className={styles.tally} role="img" aria-label={label} title={label}>
      {children}
    </span>
  );
}

interface BurdenProps {
  readonly label: string;
  /** Printed beside the sign, where there is room. */
  readonly words?: string;
  readonly children: ReactNode;
}

function Burden({ label, words, children }: BurdenProps) {
  return (
    <span className={styles.burden} data-burden>
      <Tally label={label}>
        {children}
        {words && <span className={styles.words}>{words}</span>}
      </Tally>
    </span>
  );
}

function SeatInBrief({ seat, name, player }: NamedSeat) {
  const { view, words } = useChoosing();
  const { handSize, cityCount, cities, plants, auditBlocks, missesTurn, owedDiscards } =
    view.players[seat]!;
  const built = ENERGY_SOURCES.filter((source) => countPlants(plants, source) > 0);
  return (
    <Piece
      thing={{ kind: 'seat', seat }}
      place={PLACES.seat(seat)}
      className={styles.seat}
      style={{ '--seat': seatColour(seat) } as CSSProperties}
      aria-current={view.turn.seat === seat && view.phase.step !== 'over'}
    >
      <span className={styles.line}>
        <SeatBadge seat={seat} />
        <strong className={styles.name}>{name}</strong>
        <span className={styles.tallies}>
          <Tally label={text.cards(handSize)}>
            <Layers size="1em" /> {handSize}
          </Tally>
          <Tally label={text.cityCount(cityCount)}>
            <Building2 size="1em" /> {cityCount}
          </Tally>
          {cities && (
            <Tally label={text.stars(totalStars(cities))}>
              <StarIcon /> {totalStars(cities)}
            </Tally>
          )}
        </span>
      </span>
      <span className={styles.holdings}>
        {built.length === 0 && player !== 'human' && (
          <span className={styles.level}>{shellText.players[player]}</span>
        )}
        {built.map((source) => (
          <span key={source} className={styles.plants} data-source={source}>
            <Tally label={cardText.describePlants(source, countPlants(plants, source))}>
              <SourceIcon source={source} /> {countPlants(plants, source)}
            </Tally>
          </span>
        ))}
      </span>
      <span className={styles.burdens}>
        {missesTurn && (
          <Burden label={text.missesTurn} words={text.missesTurn}>
            <CirclePause size="1em" />
          </Burden>
        )}
        {owedDiscards > 0 && (
          <Burden label={text.owes(owedDiscards)} words={text.owesInBrief(owedDiscards)}>
            <Trash2 size="1em" />
          </Burden>
        )}
        {auditBlocks > 0 && (
          <Burden label={text.audited(auditBlocks, words)}>
            +{auditBlocks} <BlockIcon />
          </Burden>
        )}
      </span>
    </Piece>
  );
}

export function Seats() {
  const { seats } = useChoosing();
  return (
    <section className={styles.seats} aria-label={text.seats} data-part="seats">
      {seats.map((named) => (
        <SeatInBrief key={named.seat} {...named} />
      ))}
    </section>
  );
}
