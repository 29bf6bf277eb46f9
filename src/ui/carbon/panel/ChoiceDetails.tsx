import { cardText } from '../../text/cards';
import { tableText } from '../../text/table';
import type { Choice, ChoiceOf } from '../choice/choice';
import { useChoosing } from '../choice/use-choosing';
import { useCompact } from '../layout/Frame';
import { ActivationDetails } from './ActivationDetails';
import { ClaimDetails } from './ClaimDetails';
import { CityLook, DeckLook, DiscardsLook, GreenLook, SeatLook } from './Looks';
import { TargetStepper } from './TargetStepper';

/** On a small screen the enlarged card is too small to print its rules, so they are given here. */
function CardDetails({ choice }: { readonly choice: ChoiceOf<'supply' | 'hand'> }) {
  const { view, words } = useChoosing();
  const compact = useCompact();
  const { card } = choice;
  const aimed = choice.kind === 'hand' && choice.target;
  return (
    <>
      <h2>{cardText.name(card, words)}</h2>
      {compact && <p>{cardText.rules(card, view.terms, words)}</p>}
      {aimed && <TargetStepper choice={choice} target={aimed} />}
      {!compact && !aimed && view.phase.step !== 'discarding' && (
        <p>{tableText.panel.kinds(words)[card.type]}</p>
      )}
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
