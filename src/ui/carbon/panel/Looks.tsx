// Closer looks at things that lead to no move.

import {
  countPlants,
  ENERGY_SOURCES,
  totalStars,
  type CityCard,
  type EnergySource,
} from '../../../rules/carbon/cards';
import { effectiveDemand } from '../../../rules/carbon/city-choice';
import { greenEnergy } from '../../../rules/carbon/energy';
import type { Seat } from '../../../rules/core/contract';
import { cardText } from '../../text/cards';
import { shellText } from '../../text/shell';
import { tableText } from '../../text/table';
import { ActionCardFace } from '../cards/ActionCardFace';
import { CityCardFace } from '../cards/CityCardFace';
import { PlantToken } from '../cards/PlantToken';
import { useChoosing } from '../choice/use-choosing';
import styles from './ChoicePanel.module.css';

const text = tableText.panel;

export function GreenLook({ source }: { readonly source: EnergySource }) {
  const { players, viewer, turn, weather } = useChoosing().view;
  const plants = players[viewer ?? turn.seat]!.plants.filter((plant) => plant.source === source);
  return (
    <>
      <h2>{cardText.sources[source]}</h2>
      <p>{text.green(plants.length, greenEnergy(plants, weather))}</p>
    </>
  );
}

export function CityLook({ city }: { readonly city: CityCard }) {
  const { view } = useChoosing();
  return (
    <>
      <h2>{city.name}</h2>
      <p>{text.city(effectiveDemand(view, city), city.stars)}</p>
    </>
  );
}

export function DeckLook() {
  const { deckSize, weather } = useChoosing().view;
  return (
    <>
      <h2>{tableText.deck}</h2>
      <p>{text.deck(deckSize, weather)}</p>
    </>
  );
}

export function DiscardsLook() {
  const { discards, terms } = useChoosing().view;
  return (
    <>
      <h2>{tableText.discards}</h2>
      {discards.length === 0 && <p>{text.noDiscards}</p>}
      <div className={styles.tiles}>
        {discards.toReversed().map((card) => (
          <ActionCardFace key={card.id} card={card} terms={terms} />
        ))}
      </div>
    </>
  );
}

export function SeatLook({ seat }: { readonly seat: Seat }) {
  const { view, words, seats } = useChoosing();
  const { name, player } = seats[seat]!;
  const { handSize, plants, cityCount, cities, auditBlocks, missesTurn } = view.players[seat]!;
  return (
    <>
      <h2>{name}</h2>
      <p>
        {text.seat(shellText.players[player], handSize, cityCount)}{' '}
        {cities ? text.starsSoFar(totalStars(cities)) : text.hiddenStars}
      </p>
      {auditBlocks > 0 && <p className={styles.refusal}>{tableText.audited(auditBlocks, words)}</p>}
      {missesTurn && <p className={styles.refusal}>{tableText.missesTurn}</p>}
      {plants.length === 0 && <p className={styles.hint}>{text.noPlants}</p>}
      <div className={styles.tiles}>
        {ENERGY_SOURCES.map((source) => {
          const count = countPlants(plants, source);
          return count > 0 && <PlantToken key={source} source={source} count={count} />;
        })}
      </div>
      <div className={styles.tiles}>
        {cities?.map((city) => (
          <CityCardFace key={city.id} city={city} lit />
        ))}
      </div>
    </>
  );
}
