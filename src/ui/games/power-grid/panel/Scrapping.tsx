import { tokensToDump } from '../../../../rules/power-grid/forecast';
import { minus } from '../../../../rules/power-grid/fuel';
import { capacityOf } from '../../../../rules/power-grid/plants';
import { CommitButton } from '../../../kit/CommitButton';
import { FuelIcon } from '../cards/icons';
import { movesOf, ownCompany, type PlanTo } from '../plan/plan';
import { useGridTable, type Turn } from '../table/use-grid-table';
import { gridText } from '../words/table';
import { Actions, Confirm, Outlook } from './controls';

const text = gridText.scrapping;

export function Scrapping({ turn, plan }: { turn: Turn; plan: PlanTo<'scrap'> }) {
  const { plant } = plan;
  if (plant === null) return <Outlook>{text.howToPick}</Outlook>;
  const { view, forecast } = turn;
  const lost = minus(ownCompany(view).fuel, forecast.company.fuel);
  const toDump = tokensToDump(view, movesOf(view, plan));
  return (
    <>
      <Outlook>{text.outlook(capacityOf(forecast.company.plants), lost, toDump)}</Outlook>
      <Actions>
        <Confirm turn={turn} summoned>
          {text.scrap(plant)}
        </Confirm>
      </Actions>
    </>
  );
}

export function Dumping({ turn }: { readonly turn: Turn }) {
  const { hint } = useGridTable();
  const advised = hint?.move;
  return (
    <Actions>
      {(['coal', 'oil'] as const).map((fuel) => (
        <CommitButton
          key={fuel}
          data-advised={advised?.type === 'dump' && advised.fuel === fuel}
          onCommit={() => turn.play({ type: 'dump', seat: turn.view.viewer, fuel })}
        >
          <FuelIcon kind={fuel} />
          {text.dump(fuel)}
        </CommitButton>
      ))}
    </Actions>
  );
}
