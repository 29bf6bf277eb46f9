import { Check, ChevronDown, ChevronUp } from 'lucide-react';
import { DESIGNS, type CardKind } from '../../../../rules/power-play/cards';
import { Picture } from '../../../kit/Card';
import { playCardText as text } from '../words/cards';
import { FactionEmblem } from './FactionEmblem';
import { TypeIcon } from './icons';
import { cardPicture } from './pictures';
import styles from './PieceFace.module.css';
import { sideStyle, type Side } from './sides';

interface PieceFaceProps {
  readonly kind: CardKind;
  /** Who controls it. */
  readonly side: Side;
  /** As things stand, if that is not what is printed. */
  readonly power?: number;
  /** How far a quest has come. */
  readonly progress?: number;
}

function Power({ now, printed }: { readonly now: number; readonly printed: number }) {
  const Change = now > printed ? ChevronUp : ChevronDown;
  return (
    <b className={styles.figure} data-change={Math.sign(now - printed)}>
      {now}
      {now !== printed && <Change size="0.6em" strokeWidth={5} />}
    </b>
  );
}

function Progress({ now, goal }: { readonly now: number; readonly goal: number }) {
  return (
    <b className={styles.progress} data-met={now >= goal}>
      {now >= goal ? <Check size="1.15em" strokeWidth={4} /> : <TypeIcon type="quest" />}
      {Math.max(0, now)}/{goal}
    </b>
  );
}

/** A card as it lies in a slot. It fills its box, whose label speaks for it. */
export function PieceFace({ kind, side, power, progress = 0 }: PieceFaceProps) {
  const design = DESIGNS[kind];
  return (
    <span className={styles.piece} style={sideStyle(side)} aria-hidden>
      <span className={styles.face} data-type={design.type}>
        <span className={styles.scene}>
          <Picture src={cardPicture(kind)} />
          {'power' in design && <Power now={power ?? design.power} printed={design.power} />}
          {design.type === 'quest' && <Progress now={progress} goal={design.objective.atLeast} />}
          <span className={styles.side}>
            <FactionEmblem faction={side} />
          </span>
        </span>
        <span className={styles.name}>{text.name(kind)}</span>
      </span>
    </span>
  );
}
