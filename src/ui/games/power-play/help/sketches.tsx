// The pictures in the rules, made of the table's own pieces.

import { DESIGNS, type CardKind } from '../../../../rules/power-play/cards';
import { FACTION_IDS, FACTIONS } from '../../../../rules/power-play/factions';
import { SLOTS, type LocationId } from '../../../../rules/power-play/locations';
import { Picture } from '../../../kit/Card';
import { And, Frame, Gives, Strip } from '../../../kit/help/Strip';
import { CardFace } from '../cards/CardFace';
import { FactionEmblem } from '../cards/FactionEmblem';
import { InfluenceIcon, PointIcon } from '../cards/icons';
import { locationPicture } from '../cards/pictures';
import { PieceFace } from '../cards/PieceFace';
import { sideOf } from '../cards/sides';
import { playCardText } from '../words/cards';
import { playRulesText } from '../words/rules';
import styles from './sketches.module.css';

const { game, turn } = playRulesText;

function Piece({ kind, caption }: { readonly kind: CardKind; readonly caption: string }) {
  return (
    <Frame caption={caption}>
      <span className={styles.slot}>
        <PieceFace kind={kind} side={sideOf(kind)} />
      </span>
    </Frame>
  );
}

export function PowerToPoints() {
  return (
    <Strip>
      <Piece kind="mast-guard" caption={game.captions.power} />
      <Gives />
      <Frame caption={game.captions.influence}>
        +1
        <InfluenceIcon />
      </Frame>
      <Gives />
      <Frame caption={game.captions.point}>
        +1
        <PointIcon />
      </Frame>
    </Strip>
  );
}

export function Attack() {
  return (
    <Strip>
      <Piece kind="slag-giant" caption={turn.captions.attacker} />
      <And />
      <Piece kind="runner" caption={turn.captions.defender} />
      <Gives />
      <Piece kind="slag-giant" caption={turn.captions.survivor} />
    </Strip>
  );
}

export function CardRow({ kinds }: { readonly kinds: readonly CardKind[] }) {
  return (
    <Strip>
      {kinds.map((kind) => (
        <span key={kind} className={styles.example}>
          <CardFace kind={kind} />
          <span aria-hidden>{playCardText.types[DESIGNS[kind].type]}</span>
        </span>
      ))}
    </Strip>
  );
}

/** Row by row, as they lie in a game of the Linemen against the Magpies. */
const RING: readonly LocationId[] = ['scrap-market', 'switchyard', 'copper-yard', 'ashfields'];

export function Ring() {
  return (
    <Strip>
      <div className={styles.ring} aria-hidden>
        {RING.map((location) => {
          const holder = FACTION_IDS.find((faction) => FACTIONS[faction].foothold === location);
          return (
            <div key={location} className={styles.place}>
              <Picture src={locationPicture(location)} />
              <b>
                {holder && <FactionEmblem faction={holder} />} {playCardText.name(location)}
              </b>
              {Array.from({ length: SLOTS }, (_, slot) => (
                <i key={slot} />
              ))}
            </div>
          );
        })}
      </div>
    </Strip>
  );
}
