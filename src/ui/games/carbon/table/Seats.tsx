import { CirclePause, Trash2 } from 'lucide-react';
import { lazy, Suspense, type ComponentProps } from 'react';
import { useStore } from 'zustand';
import { countPlants, ENERGY_SOURCES, totalStars } from '../../../../rules/carbon/cards';
import { settings } from '../../../../storage/settings';
import type { NamedSeat } from '../../../kit/seats';
import { SeatCard, SeatList } from '../../../kit/table/SeatList';
import { shellText } from '../../../kit/words/shell';
import { BlockIcon, SourceIcon } from '../cards/icons';
import { cardText } from '../words/cards';
import { tableText as text } from '../words/table';
import { usePiece } from './Piece';
import styles from './Seats.module.css';
import { useCarbonTable } from './use-carbon-table';

const SeatRemark = lazy(() => import('../rivals/SeatRemark'));

interface ChipProps extends ComponentProps<'span'> {
  readonly label: string;
}

function Chip({ label, ...rest }: ChipProps) {
  return <span className={styles.chip} role="img" aria-label={label} title={label} {...rest} />;
}

function Player({ seat, player, style }: NamedSeat) {
  const remarks = useStore(settings, (chosen) => chosen.remarks);
  const { view, words } = useCarbonTable();
  const [attributes, tags] = usePiece({ kind: 'seat', seat });
  const { handSize, cityCount, cities, plants, auditBlocks, missesTurn, owedDiscards } =
    view.players[seat]!;
  const built = ENERGY_SOURCES.filter((source) => countPlants(plants, source) > 0);
  const [cards, won] = [text.cards(handSize), text.cityCount(cityCount)];

  return (
    <SeatCard
      {...attributes}
      seat={seat}
      counts={cities ? [text.stars(totalStars(cities)), cards, won] : [won, cards]}
      aria-current={view.turn.seat === seat && view.phase.step !== 'over'}
    >
      <span className={styles.plants}>
        {built.map((source) => (
          <Chip
            key={source}
            label={cardText.describePlants(source, countPlants(plants, source))}
            data-source={source}
          >
            <SourceIcon source={source} />
            {countPlants(plants, source)}
          </Chip>
        ))}
        <small>
          {built.length > 0 ? text.builtPlants : player !== 'human' && shellText.players[player]}
        </small>
      </span>
      <span className={styles.burdens} data-burden>
        {missesTurn && (
          <Chip label={text.missesTurn}>
            <CirclePause size="1em" />
            <small>{text.missesTurn}</small>
          </Chip>
        )}
        {owedDiscards > 0 && (
          <Chip label={text.owes(owedDiscards)}>
            <Trash2 size="1em" />
            <small>{text.owesInBrief(owedDiscards)}</small>
          </Chip>
        )}
        {auditBlocks > 0 && (
          <Chip label={text.audited(auditBlocks, words)}>
            +{auditBlocks}
            <BlockIcon />
          </Chip>
        )}
      </span>
      {tags}
      <Suspense>{style && remarks && <SeatRemark seat={seat} style={style} />}</Suspense>
    </SeatCard>
  );
}

export function Seats() {
  const { seats } = useCarbonTable();
  return (
    <SeatList className={styles.seats}>
      {seats.map((named) => (
        <Player key={named.seat} {...named} />
      ))}
    </SeatList>
  );
}
