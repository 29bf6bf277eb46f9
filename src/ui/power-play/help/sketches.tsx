// The pictures in the rules, made of the table's own pieces.

import type { CardKind } from '../../../rules/power-play/cards';
import { And, Frame, Gives, Strip } from '../../help/Strip';
import { playRulesText } from '../../text/power-play-rules';
import { CardFace } from '../cards/CardFace';
import { InfluenceIcon, PointIcon } from '../cards/icons';
import { PieceFace } from '../cards/PieceFace';
import { sideOf } from '../cards/sides';
import styles from './help.module.css';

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
        </span>
      ))}
    </Strip>
  );
}
