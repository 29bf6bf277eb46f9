import { tableText } from '../../text/table';
import { BlockIcon } from '../cards/icons';
import { useChoosing } from '../choice/use-choosing';
import styles from './BlockCost.module.css';

export function BlockCost({ blocks }: { readonly blocks: number }) {
  const { words, riskOf } = useChoosing();
  const risk = riskOf(blocks);
  const text = tableText.panel;
  if (blocks === 0) return <p>{text.noBlocks(words)}</p>;
  return (
    <div className={styles.cost} data-part="risk">
      <strong>
        <BlockIcon /> {text.blocks(blocks, words)}
      </strong>
      <span className={styles.risk} aria-hidden>
        <span style={{ width: `${100 * (1 - risk)}%` }} />
      </span>
      {text.risk(tableText.percent(risk))}
    </div>
  );
}
