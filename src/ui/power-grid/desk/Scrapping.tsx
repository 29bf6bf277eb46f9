import { minus, stockOf } from '../../../rules/power-grid/fuel';
import { capacityOf } from '../../../rules/power-grid/plants';
import { roomIn } from '../../../rules/power-grid/storage';
import { CommitButton } from '../../parts/CommitButton';
import { gridText } from '../../text/power-grid';
import { FuelIcon } from '../cards/icons';
import { ownCompany, type PlanTo } from '../plan/plan';
import { usePlanning, type Turn } from '../plan/use-planning';
import { Actions, Confirm, Outlook } from './controls';

const text = gridText.scrapping;

export function Scrapping({ turn, plan: { plant } }: { turn: Turn; plan: PlanTo<'scrap'> }) {
  if (plant === null) return <Outlook>{text.howToPick}</Outlook>;
  const { plants, fuel } = ownCompany(turn.view);
  const kept = plants.filter((other) => other !== plant);
  const surplus = minus(fuel, roomIn(kept));
  const lost = stockOf((each) => Math.max(0, surplus[each]));
  return (
    <>
      <Outlook>{text.outlook(capacityOf(kept), lost)}</Outlook>
      <Actions>
        <Confirm turn={turn} summoned>
          {text.scrap(plant)}
        </Confirm>
      </Actions>
    </>
  );
}

export function Dumping({ turn }: { readonly turn: Turn }) {
  const { advice } = usePlanning();
  const advised = advice?.status === 'given' ? advice.hint.move : null;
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
