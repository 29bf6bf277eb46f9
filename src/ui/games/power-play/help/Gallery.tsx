import { MapPin } from 'lucide-react';
import { useId, useState } from 'react';
import { DESIGNS, type CardKind } from '../../../../rules/power-play/cards';
import { FACTION_IDS, FACTIONS, type FactionId } from '../../../../rules/power-play/factions';
import { LOCATION_ABILITIES, type LocationId } from '../../../../rules/power-play/locations';
import { Picture } from '../../../kit/Card';
import { Topic } from '../../../kit/help/Topic';
import segment from '../../../kit/segment.module.css';
import { CardFace } from '../cards/CardFace';
import { FactionEmblem } from '../cards/FactionEmblem';
import { locationPicture } from '../cards/pictures';
import { sideOf, type Side } from '../cards/sides';
import { playCardText } from '../words/cards';
import { playRulesText } from '../words/rules';
import styles from './Gallery.module.css';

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

function Faction({ faction }: { readonly faction: FactionId }) {
  const { rule, foothold } = FACTIONS[faction];
  return (
    <Topic
      title={name(faction)}
      paragraphs={[playCardText.factions[faction].style]}
      points={[text.rule(ability(rule)), text.foothold(name(foothold))]}
    >
      <Cards side={faction} />
    </Topic>
  );
}

function Locations() {
  return (
    <Topic title={text.locations} paragraphs={[text.abilities]}>
      <ul className={styles.locations}>
        {LOCATIONS.map((location) => (
          <li key={location}>
            <div>
              <Picture src={locationPicture(location)} />
            </div>
            <b>{name(location)}</b>
            {ability(LOCATION_ABILITIES[location])}
          </li>
        ))}
      </ul>
    </Topic>
  );
}

const SETS = [
  ...FACTION_IDS.map((faction) => ({
    title: name(faction),
    emblem: <FactionEmblem faction={faction} />,
    page: <Faction faction={faction} />,
  })),
  {
    title: playCardText.wilds,
    emblem: <FactionEmblem faction={null} />,
    page: (
      <Topic title={playCardText.wilds} paragraphs={[text.wilds]}>
        <Cards side={null} />
      </Topic>
    ),
  },
  { title: text.locations, emblem: <MapPin size="1.3em" aria-hidden />, page: <Locations /> },
];

/** Every faction, location and card of the game, one set at a time. */
export function Gallery() {
  const group = useId();
  const [shown, setShown] = useState(0);
  return (
    <>
      <div className={styles.sets} role="radiogroup" aria-label={text.title}>
        {SETS.map(({ title, emblem }, index) => (
          <label key={title}>
            <input
              type="radio"
              className={segment.radio}
              name={group}
              checked={index === shown}
              onChange={() => setShown(index)}
            />
            {emblem}
            {title}
          </label>
        ))}
      </div>
      {SETS[shown]!.page}
    </>
  );
}
