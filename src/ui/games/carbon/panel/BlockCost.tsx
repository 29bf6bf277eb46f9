import type { Preview } from '../../../../rules/carbon/preview';
import { actionsLeft } from '../../../../rules/carbon/turn-order';
import { seatColour } from '../../../kit/SeatBadge';
import { BlockIcon, CubeIcon } from '../cards/icons';
import { useCarbonTable } from '../table/use-carbon-table';
import { tableText } from '../words/table';
import styles from './BlockCost.module.css';

/** What an action costs: its cube, and its blocks with the risk that they carry. */
export function BlockCost({ blocks }: Pick<Preview, 'blocks'>) {
  const { view, words, riskOf } = useCarbonTable();
  const risk = riskOf(blocks);
  const text = tableText.panel;
  const action = (
    <span>
      <span className={styles.cube} style={{ color: seatColour(view.turn.seat) }}>
        <CubeIcon />
      </span>{' '}
      {text.action(actionsLeft(view.turn))}
    </span>
  );
  if (blocks === 0) {
    return (
      <div className={styles.cost}>
        {action}
        <span>
          <BlockIcon /> {text.noBlocks(words)}
        </span>
      </div>
    );
  }
  return (
    <div className={styles.cost} data-part="risk">
      {action}
      <strong>
        <BlockIcon /> {text.blocks(blocks, words)}
      </strong>
      <span className={styles.risk} aria-hidden>
        <span style={{ width: `${100 * (1 - risk)}%` }} />
      </span>
      {(view.turn.insurance ? text.insuredRisk : text.risk)(tableText.percent(risk))}
    </div>
  );
}
