import { Eye } from 'lucide-react';
import { Money } from '../cards/amounts';
import { useGridTable, type Turn } from '../table/use-grid-table';
import { gridText } from '../words/table';
import styles from './Mat.module.css';
import { useHold } from './use-hold';

const text = gridText.mat;

function Balance({ money }: { readonly money: number }) {
  const { turn } = useGridTable();
  const cost = turn?.forecast.cost ?? 0;
  return (
    <>
      <Money amount={money} />
      {cost > 0 && <span>{text.left(money - cost)}</span>}
    </>
  );
}

function SecretPurse({ turn }: { readonly turn: Turn }) {
  const [held, handlers] = useHold('c');
  return (
    <div className={styles.secret}>
      <button type="button" className={styles.purse} aria-keyshortcuts="C" {...handlers}>
        <Eye size="1.5em" aria-hidden />
        {text.hold}
      </button>
      <p className={styles.peek} data-part="money" aria-live="polite">
        {held && <Balance money={turn.countMoney()} />}
      </p>
    </div>
  );
}

/** At a shared screen, money is in the page only while its owner holds the button. */
export function Purse({ money }: { readonly money: number | null }) {
  const { turn } = useGridTable();
  if (money === null) return turn && <SecretPurse turn={turn} />;
  return (
    <p className={styles.purse} data-part="money">
      <Balance money={money} />
    </p>
  );
}
