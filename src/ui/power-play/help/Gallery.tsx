import { DESIGNS, type CardKind } from '../../../rules/power-play/cards';
import { FACTION_IDS, FACTIONS } from '../../../rules/power-play/factions';
import { LOCATION_ABILITIES, type LocationId } from '../../../rules/power-play/locations';
import { Topic } from '../../help/Topic';
import { playCardText } from '../../text/power-play-cards';
import { playRulesText } from '../../text/power-play-rules';
import { CardFace } from '../cards/CardFace';
import { LocationArt } from '../cards/LocationArt';
import { sideOf, type Side } from '../cards/sides';
import styles from './help.module.css';

const text = playRulesText.cards;
const { name, ability } = playCardText;

const KINDS = Object.keys(DESIGNS) as CardKind[];
const LOCATIONS = Object.keys(LOCATION_ABILITIES) as LocationId[];

function Cards({ side }: { readonly side: Side }) {
  return (
    <ul className={styles.cards}>
      {KINDS.filter((kind) => sideOf(kind) === side).map((kind) => (
        <li key={kind}>
          <CardFace kind={kind} />
          {side && text.copies(FACTIONS[side].deck[kind]!.copies)}
        </li>
      ))}
    </ul>
  );
}

/** Every faction, location and card of the game. */
export function Gallery() {
  return (
    <>
      {FACTION_IDS.map((faction) => (
        <Topic
          key={faction}
          title={name(faction)}
          paragraphs={[playCardText.factions[faction].style]}
          points={[
            text.rule(ability(FACTIONS[faction].rule)),
            text.foothold(name(FACTIONS[faction].foothold)),
          ]}
        >
          <Cards side={faction} />
        </Topic>
      ))}
      <Topic title={playCardText.wilds} paragraphs={[text.wilds]}>
        <Cards side={null} />
      </Topic>
      <Topic title={text.locations}>
        <ul className={styles.locations}>
          {LOCATIONS.map((location) => (
            <li key={location}>
              <div>
                <LocationArt location={location} />
              </div>
              <b>{name(location)}</b>
              {ability(LOCATION_ABILITIES[location])}
            </li>
          ))}
        </ul>
      </Topic>
    </>
  );
}
