import { Flame } from 'lucide-react';
import { outputOf } from '../../../../rules/power-grid/fire-plants';
import { FUELS, tokensIn } from '../../../../rules/power-grid/fuel';
import { capacityOf } from '../../../../rules/power-grid/plants';
import { roomIn } from '../../../../rules/power-grid/storage';
import { Button } from '../../../kit/Button';
import { Stepper } from '../../../kit/table/Stepper';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { FuelIcon, Tally } from '../cards/icons';
import { enoughFuel } from '../plan/enough-fuel';
import { ownCompany, withFuel, type PlanTo } from '../plan/plan';
import type { Turn } from '../table/use-grid-table';
import { amountText } from '../words/amounts';
import { gridText } from '../words/table';
import { Actions, Confirm, Outlook } from './controls';
import styles from './Panel.module.css';

const text = gridText.basket;

export function Basket({ turn, plan }: { turn: Turn; plan: PlanTo<'buy'> }) {
  const company = ownCompany(turn.view);
  const room = roomIn(company.plants);
  const capacity = capacityOf(company.plants);
  const empty = tokensIn(plan.fuel) === 0;
  const isOverlooked = empty && tokensIn(enoughFuel(turn.view).fuel) > 0;
  useShortcuts({ e: turn.takeEnoughFuel });

  return (
    <>
      <div className={styles.basket}>
        {FUELS.filter((fuel) => room[fuel] > 0).map((fuel) => (
          <Stepper
            key={fuel}
            back={text.less(fuel)}
            on={text.more(fuel)}
            onStep={(by) => turn.propose(withFuel(plan, fuel, by))}
          >
            <Tally label={amountText.tokens(fuel, plan.fuel[fuel])}>
              <FuelIcon kind={fuel} />
              {plan.fuel[fuel]}
            </Tally>
          </Stepper>
        ))}
        <Outlook>
          {text.outlook(outputOf(turn.forecast.company), capacity)} {!empty && text.final}
        </Outlook>
      </div>
      <Actions>
        {outputOf(company) < capacity && (
          <Button
            tone={isOverlooked ? 'primary' : 'plain'}
            icon={Flame}
            className={styles.enough}
            aria-keyshortcuts="E"
            data-part="enough"
            onClick={turn.takeEnoughFuel}
          >
            {text.enough}
          </Button>
        )}
        <Confirm turn={turn} idle={isOverlooked}>
          {empty ? text.nothing : text.buy(turn.forecast.cost)}
        </Confirm>
      </Actions>
    </>
  );
}
