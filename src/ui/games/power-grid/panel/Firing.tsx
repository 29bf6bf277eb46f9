import type { Forecast } from '../../../../rules/power-grid/forecast';
import { appetiteOf } from '../../../../rules/power-grid/plants';
import { Stepper } from '../../../kit/table/Stepper';
import { FuelIcon, Tally } from '../cards/icons';
import { mixesFor } from '../plan/firing';
import { firstPlan, forecastOfPlan, ownCompany, type PlanTo } from '../plan/plan';
import type { Turn } from '../table/use-grid-table';
import { gridText } from '../words/table';
import { Actions, Confirm, Outlook } from './controls';

const text = gridText.firing;

const outcomeOf = ({ events }: Forecast) => events.find((event) => event.type === 'plants-fired')!;

export function Firing({ turn, plan }: { turn: Turn; plan: PlanTo<'fire'> }) {
  const company = ownCompany(turn.view);
  const { plants, hybridCoal } = plan;
  const { hybrid } = appetiteOf(plants);
  const { powered, burnt, income } = outcomeOf(turn.forecast);
  const best = outcomeOf(forecastOfPlan(turn.view, firstPlan(turn.view)!));

  function mix(moreCoal: number) {
    turn.propose({ ...plan, hybridCoal: Math.min(hybrid, Math.max(0, hybridCoal + moreCoal)) });
  }

  return (
    <>
      {mixesFor(company, plants).length > 1 && (
        <Stepper back={text.moreOil} on={text.moreCoal} onStep={mix}>
          <Tally label={text.mix(hybridCoal, hybrid - hybridCoal)}>
            <FuelIcon kind="coal" />
            {hybridCoal}
            <FuelIcon kind="oil" />
            {hybrid - hybridCoal}
          </Tally>
        </Stepper>
      )}
      <Outlook>
        {text.outlook(powered, company.cities.length, burnt)}{' '}
        {income < best.income && <strong>{text.couldEarn(best.income)}</strong>}
      </Outlook>
      <Actions>
        <Confirm turn={turn}>{text.fire(powered, income)}</Confirm>
      </Actions>
    </>
  );
}
