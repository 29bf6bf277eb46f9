import { Flame } from 'lucide-react';
import { FUELS, tokensIn } from '../../../rules/power-grid/fuel';
import { capacityOf } from '../../../rules/power-grid/plants';
import { roomIn } from '../../../rules/power-grid/storage';
import { Button } from '../../parts/Button';
import { useShortcuts } from '../../parts/use-shortcuts';
import { gridText } from '../../text/power-grid';
import { FuelIcon, Tally } from '../cards/icons';
import { enoughFuel, outputWith } from '../plan/enough-fuel';
import { costOf, ownCompany, withFuel, type PlanTo } from '../plan/plan';
import type { Turn } from '../plan/use-planning';
import { Actions, Confirm, Outlook, Stepper } from './controls';
import styles from './Panel.module.css';

const text = gridText.basket;

export function Basket({ turn, plan }: { turn: Turn; plan: PlanTo<'buy'> }) {
  const company = ownCompany(turn.view);
  const room = roomIn(company.plants);
  const enough = enoughFuel(turn.view);
  const empty = tokensIn(plan.fuel) === 0;
  const needsFuel = tokensIn(enough) > 0;
  const fill = () => turn.propose({ kind: 'buy', fuel: enough });
  useShortcuts({ e: fill });

  return (
    <>
      <div className={styles.basket}>
        {FUELS.filter((fuel) => room[fuel] > 0).map((fuel) => (
          <Stepper
            key={fuel}
            less={text.less(fuel)}
            more={text.more(fuel)}
            onStep={(by) => turn.propose(withFuel(plan, fuel, by))}
          >
            <Tally label={gridText.tokens(fuel, plan.fuel[fuel])}>
              <FuelIcon kind={fuel} />
              {plan.fuel[fuel]}
            </Tally>
          </Stepper>
        ))}
        <Outlook>
          {text.outlook(outputWith(company, plan.fuel), capacityOf(company.plants))}
        </Outlook>
      </div>
      <Actions>
        {needsFuel && (
          <Button
            tone={empty ? 'primary' : 'plain'}
            icon={Flame}
            className={styles.enough}
            aria-keyshortcuts="E"
            data-part="enough"
            onClick={fill}
          >
            {text.enough}
          </Button>
        )}
        <Confirm turn={turn} idle={empty && needsFuel}>
          {empty ? text.nothing : text.buy(costOf(turn.view, plan))}
        </Confirm>
      </Actions>
    </>
  );
}
