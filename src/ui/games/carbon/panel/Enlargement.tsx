import type { ReactNode } from 'react';
import type { EnergySource } from '../../../../rules/carbon/cards';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import type { CarbonView } from '../../../../rules/carbon/view';
import { ActionCardFace } from '../cards/ActionCardFace';
import { CardBack } from '../cards/CardBack';
import { CityCardFace } from '../cards/CityCardFace';
import type { Choice } from '../choice/choice';
import { plantCard } from '../reader/pages';
import { useCarbonTable } from '../table/use-carbon-table';
import styles from './ChoicePanel.module.css';

function plantFace(view: CarbonView, source: EnergySource): ReactNode {
  const card = plantCard(view, source);
  return card && <ActionCardFace card={card} terms={view.terms} />;
}

function faceOf(view: CarbonView, choice: Choice): ReactNode {
  switch (choice.kind) {
    case 'supply':
    case 'hand':
      return <ActionCardFace card={choice.card} terms={view.terms} />;
    case 'plants':
      return plantFace(view, choice.source);
    case 'activation':
      return plantFace(view, choice.payment.source);
    case 'city':
      return <CityCardFace city={choice.city} demand={effectiveDemand(view, choice.city)} />;
    case 'deck':
      return <CardBack weather={view.weather} />;
    case 'claim':
    case 'pass':
    case 'seat':
    case 'discards':
      return null;
  }
}

export function Enlargement({ choice }: { readonly choice: Choice }) {
  const face = faceOf(useCarbonTable().view, choice);
  return face && <div className={styles.enlargement}>{face}</div>;
}
