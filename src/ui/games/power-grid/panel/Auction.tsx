import { Square, SquareCheck } from 'lucide-react';
import { plantNumbered } from '../../../../rules/power-grid/plants';
import { refusalOf } from '../../../../rules/power-grid/refusal';
import { Button } from '../../../kit/Button';
import { CommitButton } from '../../../kit/CommitButton';
import { Stepper } from '../../../kit/table/Stepper';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { Money } from '../cards/amounts';
import { isUncontested, type PlanTo } from '../plan/plan';
import { useGridTable, type Turn } from '../table/use-grid-table';
import { gridText } from '../words/table';
import { Actions, Confirm } from './controls';
import { LotSummary, PlantSummary } from './Lot';
import styles from './Panel.module.css';

const text = gridText.auction;

const LEAP = 5;

interface AuctionProps {
  readonly turn: Turn;
  readonly plan: PlanTo<'bid'>;
}

function Amount({ turn, plan }: AuctionProps) {
  const raise = (by: number) => turn.propose({ ...plan, amount: plan.amount + by });
  useShortcuts({ '[': () => raise(-1), ']': () => raise(1) });
  return (
    <div className={styles.amount}>
      <Stepper back={text.lower} on={text.raise(1)} onStep={raise}>
        <Money amount={plan.amount} />
      </Stepper>
      <Button aria-label={text.raise(LEAP)} onClick={() => raise(LEAP)}>
        +{LEAP}
      </Button>
      <Button
        icon={plan.upTo ? SquareCheck : Square}
        aria-pressed={plan.upTo}
        onClick={() => turn.propose({ ...plan, upTo: !plan.upTo })}
      >
        {text.maximum}
      </Button>
    </div>
  );
}

export function Auction({ turn, plan }: AuctionProps) {
  const { hint } = useGridTable();
  const { phase, viewer } = turn.view;
  const { plant, amount, upTo } = plan;
  const pass = { type: 'pass', seat: viewer } as const;
  const choosing = phase.name === 'choosing';
  const mayPass = refusalOf(turn.view, pass) === null;
  const contested = !isUncontested(turn.view);

  function offer(): string {
    if (!contested) return text.buy(amount);
    if (upTo) return text.bidUpTo(amount);
    return choosing ? text.open(amount) : text.bid(amount);
  }

  useShortcuts({ p: () => document.querySelector<HTMLElement>('[data-part=pass]')?.click() });
  return (
    <>
      {phase.name === 'bidding' && !upTo && <LotSummary lot={phase.lot} />}
      {plant !== null && (choosing || upTo) && (
        <PlantSummary plant={plant}>
          {upTo ? text.aboutMaximum : text.about(plantNumbered(plant))}
        </PlantSummary>
      )}
      {plant === null && <p className={styles.outlook}>{text.howToPick}</p>}
      {plant !== null && contested && <Amount turn={turn} plan={plan} />}
      <Actions>
        {mayPass && (
          <CommitButton
            tone="plain"
            aria-keyshortcuts="P"
            data-part="pass"
            data-advised={hint?.move.type === 'pass'}
            onCommit={() => turn.play(pass)}
          >
            {choosing ? text.sitOut : text.pass}
          </CommitButton>
        )}
        {plant !== null && (
          <Confirm turn={turn} summoned={choosing}>
            {offer()}
          </Confirm>
        )}
      </Actions>
    </>
  );
}
