// Closer looks at things that lead to no move.

import { totalStars, type CityCard, type EnergySource } from '../../../../rules/carbon/cards';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import { greenEnergy } from '../../../../rules/carbon/energy';
import type { Seat } from '../../../../rules/core/contract';
import { Refusal } from '../../../kit/table/Prompt';
import { shellText } from '../../../kit/words/shell';
import { kitText } from '../../../kit/words/table';
import { ActionCardFace } from '../cards/ActionCardFace';
import { CityCardFace } from '../cards/CityCardFace';
import { PlantToken } from '../cards/PlantToken';
import { holdingsOf, type Page } from '../reader/pages';
import { Readable } from '../reader/Readable';
import { AboutRival } from '../rivals/AboutRival';
import { useCarbonTable } from '../table/use-carbon-table';
import { cardText } from '../words/cards';
import { tableText } from '../words/table';
import styles from './ChoicePanel.module.css';

const text = tableText.panel;

function Tile({ card, built }: Page) {
  const { terms } = useCarbonTable().view;
  if ('demand' in card) return <CityCardFace city={card} lit />;
  if (card.type === 'plant' && built) return <PlantToken source={card.source} count={built} />;
  return <ActionCardFace card={card} terms={terms} />;
}

function Tiles({ pages }: { readonly pages: readonly Page[] }) {
  return (
    <div className={styles.tiles}>
      {pages.map((page) => (
        <Readable key={page.card.id} reading={{ kind: 'page', ...page }}>
          <Tile {...page} />
        </Readable>
      ))}
    </div>
  );
}

export function GreenLook({ source }: { readonly source: EnergySource }) {
  const { players, viewer, turn, weather, terms } = useCarbonTable().view;
  const plants = players[viewer ?? turn.seat]!.plants.filter((plant) => plant.source === source);
  return (
    <>
      <h2>{cardText.sources[source]}</h2>
      <p>{text.green(plants.length, greenEnergy(terms, plants, weather))}</p>
    </>
  );
}

export function CityLook({ city }: { readonly city: CityCard }) {
  const { view } = useCarbonTable();
  return (
    <>
      <h2>{cardText.cityName(city)}</h2>
      <p>{text.city(effectiveDemand(view, city), city.stars)}</p>
    </>
  );
}

export function DeckLook() {
  const { deckSize, weather } = useCarbonTable().view;
  return (
    <>
      <h2>{tableText.deck}</h2>
      <p>{text.deck(deckSize, weather)}</p>
    </>
  );
}

export function DiscardsLook() {
  const { discards } = useCarbonTable().view;
  return (
    <>
      <h2>{tableText.discards}</h2>
      {discards.length === 0 && <p>{text.noDiscards}</p>}
      <Tiles pages={discards.toReversed().map((card) => ({ card }))} />
    </>
  );
}

export function SeatLook({ seat }: { readonly seat: Seat }) {
  const { view, words, seats, openHand } = useCarbonTable();
  const { name, player } = seats[seat]!;
  const { handSize, plants, cityCount, cities, auditBlocks, missesTurn, owedDiscards } =
    view.players[seat]!;
  const hand = seat === view.viewer ? null : openHand(seat);
  return (
    <>
      <h2>{name}</h2>
      <AboutRival seat={seats[seat]!} />
      <p>
        {text.seat(shellText.players[player], handSize, cityCount)}{' '}
        {cities ? text.starsSoFar(totalStars(cities)) : text.hiddenStars}
      </p>
      {auditBlocks > 0 && <Refusal>{tableText.audited(auditBlocks, words)}</Refusal>}
      {missesTurn && <Refusal>{tableText.missesTurn}</Refusal>}
      {owedDiscards > 0 && <Refusal>{tableText.owes(owedDiscards)}</Refusal>}
      {plants.length === 0 && <p className={styles.hint}>{text.noPlants}</p>}
      <Tiles pages={holdingsOf(view, seat)} />
      {hand && hand.length > 0 && (
        <>
          <h3>{kitText.hand(seats[seat]!)}</h3>
          <Tiles pages={hand.map((card) => ({ card }))} />
        </>
      )}
    </>
  );
}
