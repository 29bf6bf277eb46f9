import { countPlants } from '../../../../rules/carbon/cards';
import type { Payment } from '../../../../rules/carbon/payment-choice';
import { idlePlants } from '../../../../rules/carbon/terms';
import { Stepper } from '../../../kit/table/Stepper';
import { activationOf } from '../choice/choice';
import { useCarbonTable } from '../table/use-carbon-table';
import { cardText } from '../words/cards';
import { tableText } from '../words/table';
import styles from './ChoicePanel.module.css';

export function ActivationDetails({ payment }: { readonly payment: Payment }) {
  const { view, words, deciding, pick } = useCarbonTable();
  const { source, plants, cards } = payment;
  const built = countPlants(view.players[view.viewer ?? view.turn.seat]!.plants, source);
  const idle = idlePlants(view.terms, built, view.turn.activated[source]);
  const paid = view.hand
    .filter(({ id }) => cards.includes(id))
    .map((card) => cardText.inSentence(card, words));
  const open = deciding && view.phase.step === 'action' && idle > 0;
  const bonus = source === 'gas' ? view.turn.gasBonus : undefined;
  const text = tableText.panel;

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
          <p className={styles.hint}>{text.payment(paid)}</p>
        </>
      )}
    </>
  );
}
