import type { CSSProperties } from 'react';
import { DESIGNS, type CardKind } from '../../../../rules/power-play/cards';
import { CardStock, Picture } from '../../../kit/Card';
import { playCardText as text } from '../words/cards';
import { describeCard, printedPower, rulesInWords, rulesOf } from './card-rules';
import styles from './CardFace.module.css';
import { FactionEmblem } from './FactionEmblem';
import { TypeIcon } from './icons';
import { cardPicture } from './pictures';
import { sideOf, sideStyle, type Side } from './sides';

/** So many letters fit a small card at the full size of print. A Chinese character is two. */
const ROOMY_RULES = 72;

/** Longer rules are printed smaller, so that they take no more of the card. */
function printScale(kind: CardKind): number {
  const letters = rulesInWords(kind)
    .join('')
    .replaceAll(/\p{Script=Han}/gu, '..').length;
  return Math.min(1, Math.sqrt(ROOMY_RULES / letters));
}

/** As wide as its parent. The narrower that is, the less it prints. */
export function CardFace({ kind, id }: { readonly kind: CardKind; readonly id?: string }) {
  const design = DESIGNS[kind];
  const side = sideOf(kind);
  const rules = rulesOf(design);
  return (
    <CardStock
      id={id}
      label={describeCard(kind)}
      className={styles.face}
      style={sideStyle(side)}
      data-type={design.type}
    >
      <span className={styles.title}>
        <b className={styles.badge}>{printedPower(design) ?? <TypeIcon type={design.type} />}</b>
        <span className={styles.name}>{text.name(kind)}</span>
      </span>
      <span className={styles.scene}>
        <Picture src={cardPicture(kind)} />
        <span className={styles.type}>
          <FactionEmblem faction={side} />
          <span>{text.types[design.type]}</span>
        </span>
      </span>
      {rules.length > 0 && (
        <span className={styles.rules} style={{ '--scale': printScale(kind) } as CSSProperties}>
          {rules.map((rule) => (
            <span key={rule.label ?? rule.text}>
              {rule.label && <b>{text.labelled(rule.label)}</b>}
              {rule.text}
            </span>
          ))}
        </span>
      )}
    </CardStock>
  );
}

export function CardBack({ faction }: { readonly faction: Side }) {
  return (
    <CardStock label={text.back(faction)} className={styles.back} style={sideStyle(faction)}>
      <FactionEmblem faction={faction} />
    </CardStock>
  );
}
