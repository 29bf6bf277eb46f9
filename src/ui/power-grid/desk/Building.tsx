import { X } from 'lucide-react';
import { incomeFor } from '../../../rules/power-grid/fire-plants';
import { NO_FUEL } from '../../../rules/power-grid/fuel';
import { isLastRound } from '../../../rules/power-grid/round';
import { tableSize } from '../../../rules/power-grid/table-size';
import { Button } from '../../parts/Button';
import { gridText } from '../../text/power-grid';
import { Money } from '../cards/amounts';
import { cityName } from '../city-name';
import { outputWith } from '../plan/enough-fuel';
import { withCityToggled } from '../plan/network';
import { costOf, ownCompany, pricesOfCities, type PlanTo } from '../plan/plan';
import type { Turn } from '../plan/use-planning';
import { Actions, Confirm, Outlook } from './controls';
import styles from './Panel.module.css';

const text = gridText.building;

export function Building({ turn, plan }: { turn: Turn; plan: PlanTo<'build'> }) {
  const { view } = turn;
  const company = ownCompany(view);
  const prices = pricesOfCities(view, plan.cities);
  const connected = company.cities.length + plan.cities.length;
  const powered = Math.min(connected, outputWith(company, NO_FUEL));
  const empty = plan.cities.length === 0;

  function outlook(): string {
    if (connected === 0) return text.howToPick;
    if (connected >= tableSize(view.players.length).endsAt) return text.ends(connected, powered);
    if (isLastRound(view)) return text.scores(connected, powered);
    return text.outlook(connected, powered, incomeFor(powered));
  }

  return (
    <>
      <div className={styles.basket}>
        {plan.cities.map((city, index) => {
          const name = cityName(view, city);
          return (
            <Button
              key={city}
              className={styles.city}
              aria-label={text.remove(name, prices[index]!)}
              onClick={() => turn.propose(withCityToggled(view, plan, city))}
            >
              <bdi>{name}</bdi>
              <Money amount={prices[index]!} />
              <X size="1em" aria-hidden />
            </Button>
          );
        })}
        <Outlook>{outlook()}</Outlook>
      </div>
      <Actions>
        <Confirm turn={turn} idle={empty}>
          {empty ? text.nothing : text.build(plan.cities.length, costOf(view, plan))}
        </Confirm>
      </Actions>
    </>
  );
}
