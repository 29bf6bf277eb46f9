import { countPlants, totalStars, type CityId } from '../../../../rules/carbon/cards';
import { totalDemand } from '../../../../rules/carbon/city-choice';
import { energySoFar } from '../../../../rules/carbon/energy';
import type { Payment } from '../../../../rules/carbon/payment-choice';
import { idlePlants } from '../../../../rules/carbon/terms';
import { actionsLeft } from '../../../../rules/carbon/turn-order';
import { Stepper } from '../../../kit/table/Stepper';
import { useFrame } from '../../../kit/table/TableFrame';
import { activationOf, type Choice, type ChoiceOf } from '../choice/choice';
import { useCarbonTable } from '../table/use-carbon-table';
import { cardText } from '../words/cards';
import { tableText } from '../words/table';
import styles from './ChoicePanel.module.css';
import { CityLook, DeckLook, DiscardsLook, GreenLook, SeatLook } from './Looks';
import { TargetStepper } from './TargetStepper';

const text = tableText.panel;

function ActivationDetails({ payment }: { readonly payment: Payment }) {
  const { view, words, deciding, pick } = useCarbonTable();
  const { source, plants, cards } = payment;
  const built = countPlants(view.players[view.viewer ?? view.turn.seat]!.plants, source);
  const idle = idlePlants(view.terms, built, view.turn.activated[source]);
  const paid = view.hand
    .filter(({ id }) => cards.includes(id))
    .map((card) => cardText.inSentence(card, words));
  const open = deciding && view.phase.step === 'action' && idle > 0;
  const { price } = view.terms.plants[source];
  const bonus = source === 'gas' ? view.turn.gasBonus : undefined;

  function step(by: number) {
    pick(activationOf(view, source, Math.min(idle, Math.max(1, plants + by))));
  }

  return (
    <>
      <h2>{text.runTitle(source)}</h2>
      {open && (
        <>
          {idle > 1 && (
            <Stepper back={text.fewer} on={text.more} onStep={step}>
              <strong>{text.plantsOf(plants, idle)}</strong>
            </Stepper>
          )}
          {bonus && <p className={styles.hint}>{text.gasBonus(bonus.each)}</p>}
          {price.fuel + price.any > 0 && <p className={styles.hint}>{text.payment(paid)}</p>}
        </>
      )}
    </>
  );
}

/** On a small screen the enlarged card is too small to print its rules, so they are given here. */
function CardDetails({ choice }: { readonly choice: ChoiceOf<'supply' | 'hand'> }) {
  const { view, words } = useCarbonTable();
  const { compact } = useFrame();
  const { card } = choice;
  const aimed = choice.kind === 'hand' && choice.target;
  const explains = !compact && !aimed && view.phase.step !== 'discarding';
  const taken = choice.kind === 'supply' && card.type === 'plant';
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
  const { view, outlook } = useCarbonTable();
  if (view.phase.step === 'reward') return <h2>{text.declineTitle}</h2>;
  return (
    <>
      <h2>{text.passTitle(actionsLeft(view.turn))}</h2>
      <p>{outlook?.reached.length ? text.passToCities : text.passEndsTurn}</p>
    </>
  );
}

function ClaimDetails({ claimed }: { readonly claimed: readonly CityId[] }) {
  const { view } = useCarbonTable();
  const { compact } = useFrame();
  const cities = view.cityRow.filter(({ id }) => claimed.includes(id));
  return (
    <>
      <h2>{text.claimTitle(cities.map(cardText.cityName))}</h2>
      <p className={compact ? undefined : styles.figure}>
        {text.claim(totalDemand(view, cities), energySoFar(view).total, totalStars(cities))}
      </p>
      {!compact && <p className={styles.hint}>{text.claimHint}</p>}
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
