import { Minus, Plus } from 'lucide-react';
import { countPlants, totalStars } from '../../../rules/carbon/cards';
import { bestCities } from '../../../rules/carbon/city-choice';
import { energySoFar } from '../../../rules/carbon/energy';
import type { Payment } from '../../../rules/carbon/payment-choice';
import { idlePlants } from '../../../rules/carbon/terms';
import { tableText } from '../../text/table';
import { EnergyIcon } from '../cards/icons';
import { activationOf } from '../choice/choice';
import { useChoosing } from '../choice/use-choosing';
import styles from './ChoicePanel.module.css';
import { Stepper } from './Stepper';

export function ActivationDetails({ payment }: { readonly payment: Payment }) {
  const { view, deciding, choose } = useChoosing();
  const { source, plants, cards } = payment;
  const built = countPlants(view.players[view.viewer ?? view.turn.seat]!.plants, source);
  const idle = idlePlants(view.terms, built, view.turn.activated[source]);
  const energy = plants * view.terms.plants[source].energy;
  const stars = totalStars(bestCities(view, energySoFar(view).total + energy));
  const open = deciding && view.phase.step === 'action' && idle > 0;
  const text = tableText.panel;

  function step(by: number) {
    choose(activationOf(view, source, Math.min(idle, Math.max(1, plants + by))));
  }

  return (
    <>
      <h2>{text.runTitle(source)}</h2>
      {open && (
        <>
          {idle > 1 && (
            <Stepper
              back={{ label: text.fewer, icon: Minus }}
              on={{ label: text.more, icon: Plus }}
              onStep={step}
            >
              <strong>{text.plantsOf(plants, idle)}</strong>
            </Stepper>
          )}
          <p>
            <strong className={styles.figure}>
              +{energy}
              <EnergyIcon />
            </strong>{' '}
            {text.reaches(stars)}
          </p>
          <p className={styles.hint}>{text.payment(cards.length)}</p>
        </>
      )}
    </>
  );
}
