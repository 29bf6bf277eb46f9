import { burntBy, incomeFor, poweredBy } from '../../../rules/power-grid/fire-plants';
import { appetiteOf } from '../../../rules/power-grid/plants';
import { citiesPowered } from '../../../rules/power-grid/standings';
import { gridText } from '../../text/power-grid';
import { FuelIcon, Tally } from '../cards/icons';
import { mixesFor } from '../plan/firing';
import { ownCompany, type PlanTo } from '../plan/plan';
import type { Turn } from '../plan/use-planning';
import { Actions, Confirm, Outlook, Stepper } from './controls';

const text = gridText.firing;

export function Firing({ turn, plan }: { turn: Turn; plan: PlanTo<'fire'> }) {
  const company = ownCompany(turn.view);
  const { plants, hybridCoal } = plan;
  const { hybrid } = appetiteOf(plants);
  const powered = poweredBy(company, plan);
  const most = citiesPowered(company);

  function mix(moreCoal: number) {
    turn.propose({ ...plan, hybridCoal: Math.min(hybrid, Math.max(0, hybridCoal + moreCoal)) });
  }

  return (
    <>
      {mixesFor(company, plants).length > 1 && (
        <Stepper less={text.moreOil} more={text.moreCoal} onStep={mix}>
          <Tally label={text.mix(hybridCoal, hybrid - hybridCoal)}>
            <FuelIcon kind="coal" />
            {hybridCoal}
            <FuelIcon kind="oil" />
            {hybrid - hybridCoal}
          </Tally>
        </Stepper>
      )}
      <Outlook>
        {text.outlook(powered, company.cities.length, burntBy(plan))}{' '}
        {powered < most && <strong>{text.couldEarn(incomeFor(most))}</strong>}
      </Outlook>
      <Actions>
        <Confirm turn={turn}>{text.fire(powered, incomeFor(powered))}</Confirm>
      </Actions>
    </>
  );
}
