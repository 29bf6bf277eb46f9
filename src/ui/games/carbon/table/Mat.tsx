import { Play } from 'lucide-react';
import type { CSSProperties } from 'react';
import { countPlants, ENERGY_SOURCES, type EnergySource } from '../../../../rules/carbon/cards';
import { greenEnergy } from '../../../../rules/carbon/energy';
import { idlePlants } from '../../../../rules/carbon/terms';
import { seatColour } from '../../../kit/SeatBadge';
import type { NamedSeat } from '../../../kit/seats';
import { useBoard } from '../../../kit/table/TableFrame';
import { EnergyIcon, SourceIcon } from '../cards/icons';
import { PlantToken } from '../cards/PlantToken';
import { asFuelled, choiceOf } from '../choice/choice';
import { PLACES } from '../flights/places';
import { cardText } from '../words/cards';
import { tableText as text } from '../words/table';
import { SpentCubes } from './Cubes';
import styles from './Mat.module.css';
import { Piece } from './Piece';
import { useCarbonTable } from './use-carbon-table';

interface SpaceProps {
  readonly owner: NamedSeat;
  readonly source: EnergySource;
}

/** What is printed under built plants: whether they can run, or what they make by themselves. */
function Output({ owner, source }: SpaceProps) {
  const { rules, view, propose } = useCarbonTable();
  const fuelled = asFuelled(source);
  if (!fuelled) {
    const plants = view.players[owner.seat]!.plants.filter((plant) => plant.source === source);
    return (
      <span className={styles.output}>
        +{greenEnergy(view.terms, plants, view.weather)}
        <EnergyIcon />
      </span>
    );
  }
  const built = countPlants(view.players[owner.seat]!.plants, source);
  const ran =
    view.turn.seat === owner.seat &&
    idlePlants(view.terms, built, view.turn.activated[fuelled]) === 0;
  const ready = propose(choiceOf(rules, view, { kind: 'plants', source }))?.refusal === null;
  return (
    <span className={styles.output} data-ready={ready}>
      {ready && <Play size="0.8em" fill="currentcolor" aria-hidden />} {ran ? text.ran : text.run}
    </span>
  );
}

function Space({ owner, source }: SpaceProps) {
  const { view } = useCarbonTable();
  const count = countPlants(view.players[owner.seat]!.plants, source);
  const fuelled = view.turn.seat === owner.seat && asFuelled(source);
  return (
    <Piece
      thing={{ kind: 'plants', source }}
      place={PLACES.plants(owner.seat, source)}
      className={styles.space}
    >
      {count > 0 ? (
        <>
          <PlantToken source={source} count={count} />
          <Output owner={owner} source={source} />
          <span className={styles.cubes}>{fuelled && <SpentCubes space={fuelled} />}</span>
        </>
      ) : (
        <span className={styles.vacant} role="img" aria-label={cardText.describePlants(source, 0)}>
          <SourceIcon source={source} />
          <span>{cardText.sources[source]}</span>
        </span>
      )}
    </Piece>
  );
}

/** A player mat, with a space for each source of energy. */
export function Mat({ owner }: { readonly owner: NamedSeat }) {
  const colour = { '--seat': seatColour(owner.seat) } as CSSProperties;
  return (
    <section
      className={styles.mat}
      style={colour}
      aria-label={text.plants(owner)}
      data-part="plants"
      {...useBoard('plants')}
    >
      <h2 className={styles.heading}>{text.plants(owner)}</h2>
      <div className={styles.room}>
        <div className={styles.spaces}>
          <p className={styles.kind}>{text.fuelledPlants}</p>
          <p className={styles.kind} data-green>
            {text.greenPlants}
          </p>
          {ENERGY_SOURCES.map((source) => (
            <Space key={source} owner={owner} source={source} />
          ))}
        </div>
      </div>
    </section>
  );
}
