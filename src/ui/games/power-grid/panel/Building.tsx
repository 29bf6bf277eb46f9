import { X } from 'lucide-react';
import { incomeFor } from '../../../../rules/power-grid/fire-plants';
import { isLastRound } from '../../../../rules/power-grid/round';
import { citiesPowered } from '../../../../rules/power-grid/standings';
import { Button } from '../../../kit/Button';
import { Money } from '../cards/amounts';
import { cityName } from '../city-name';
import { withCityToggled } from '../plan/network';
import { ownCompany, pricesOfCities, type PlanTo } from '../plan/plan';
import type { Turn } from '../table/use-grid-table';
import { gridText } from '../words/table';
import { Actions, Confirm, Outlook } from './controls';
import styles from './Panel.module.css';

const text = gridText.building;

export function Building({ turn, plan }: { turn: Turn; plan: PlanTo<'build'> }) {
  const { view, forecast } = turn;
  const prices = pricesOfCities(forecast);
  const connected = forecast.company.cities.length;
  const powered = citiesPowered(forecast.company);
  const empty = plan.cities.length === 0;
  const overBudget = forecast.refusal?.reason === 'cannot-afford';

  function outlook() {
    if (overBudget)
      return <strong>{text.overBudget(forecast.cost - ownCompany(view).money!)}</strong>;
    if (connected === 0) return text.howToPick;
    if (isLastRound(view)) return text.scores(connected, powered);
    if (forecast.isLastRound) return text.ends(connected, powered);
    return text.outlook(connected, powered, incomeFor(powered));
  }

  return (
    <>
      <div className={styles.basket}>
        {[...prices].map(([city, price]) => {
          const name = cityName(view, city);
          return (
            <Button
              key={city}
              className={styles.city}
              aria-label={text.remove(name, price)}
              onClick={() => turn.propose(withCityToggled(view, plan, city))}
            >
              <bdi>{name}</bdi>
              <Money amount={price} />
              <X size="1em" aria-hidden />
            </Button>
          );
        })}
        <Outlook>{outlook()}</Outlook>
      </div>
      <Actions>
        <Confirm turn={turn} idle={empty || overBudget}>
          {empty ? text.nothing : text.build(plan.cities.length, forecast.cost)}
        </Confirm>
      </Actions>
    </>
  );
}
