import { cardText } from '../../text/cards';
import { tableText } from '../../text/table';
import type { Choice } from '../choice/choice';
import { useChoosing } from '../choice/use-choosing';
import { ActivationDetails } from './ActivationDetails';
import { ClaimDetails } from './ClaimDetails';
import { CityLook, DeckLook, DiscardsLook, GreenLook, SeatLook } from './Looks';
import { TargetStepper } from './TargetStepper';

export function ChoiceDetails({ choice }: { readonly choice: Choice }) {
  const { words } = useChoosing();
  switch (choice.kind) {
    case 'supply':
      return (
        <>
          <h2>{cardText.name(choice.card, words)}</h2>
          <p>{tableText.panel.kinds(words)[choice.card.type]}</p>
        </>
      );
    case 'hand':
      return (
        <>
          <h2>{cardText.name(choice.card, words)}</h2>
          {choice.target ? (
            <TargetStepper choice={choice} target={choice.target} />
          ) : (
            <p>{tableText.panel.kinds(words)[choice.card.type]}</p>
          )}
        </>
      );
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
