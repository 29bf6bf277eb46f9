import { actionsLeft } from '../../../../rules/carbon/turn-order';
import type { Choice, ChoiceOf } from '../choice/choice';
import { useChoosing } from '../choice/use-choosing';
import { useCompact } from '../layout/Frame';
import { cardText } from '../words/cards';
import { tableText } from '../words/table';
import { ActivationDetails } from './ActivationDetails';
import styles from './ChoicePanel.module.css';
import { ClaimDetails } from './ClaimDetails';
import { CityLook, DeckLook, DiscardsLook, GreenLook, SeatLook } from './Looks';
import { TargetStepper } from './TargetStepper';

/** On a small screen the enlarged card is too small to print its rules, so they are given here. */
function CardDetails({ choice }: { readonly choice: ChoiceOf<'supply' | 'hand'> }) {
  const { view, words } = useChoosing();
  const compact = useCompact();
  const { card } = choice;
  const aimed = choice.kind === 'hand' && choice.target;
  const explains = !compact && !aimed && view.phase.step !== 'discarding';
  const taken = choice.kind === 'supply' && card.type === 'plant';
  const text = tableText.panel;
  return (
    <>
      <h2>{cardText.name(card, words)}</h2>
      {compact && <p>{cardText.rules(card, view.terms, words)}</p>}
      {aimed && <TargetStepper choice={choice} target={aimed} />}
      {explains && <p>{taken ? text.plantToHand : text.kinds(words)[card.type]}</p>}
      {explains && view.round === 1 && <p className={styles.hint}>{text.howToRead}</p>}
    </>
  );
}

function PassDetails() {
  const { view, outlook } = useChoosing();
  const text = tableText.panel;
  if (view.phase.step === 'reward') return <h2>{text.declineTitle}</h2>;
  return (
    <>
      <h2>{text.passTitle(actionsLeft(view.turn))}</h2>
      <p>{outlook?.reached.length ? text.passToCities : text.passEndsTurn}</p>
    </>
  );
}

export function ChoiceDetails({ choice }: { readonly choice: Choice }) {
  switch (choice.kind) {
    case 'supply':
    case 'hand':
      return <CardDetails choice={choice} />;
    case 'activation':
      return <ActivationDetails payment={choice.payment} />;
    case 'claim':
      return <ClaimDetails claimed={choice.cities} />;
    case 'pass':
      return <PassDetails />;
    case 'plants':
      return <GreenLook source={choice.source} />;
    case 'city':
      return <CityLook city={choice.city} />;
    case 'seat':
      return <SeatLook seat={choice.seat} />;
    case 'deck':
      return <DeckLook />;
    case 'discards':
      return <DiscardsLook />;
  }
}
