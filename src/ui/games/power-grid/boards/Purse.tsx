import { Eye } from 'lucide-react';
import { useEffect, useState, type ComponentProps } from 'react';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { Money } from '../cards/amounts';
import { useGridTable, type Turn } from '../table/use-grid-table';
import { gridText } from '../words/table';
import styles from './Mat.module.css';

/** A screen reader or a switch can only click, which counts as a hold of this length. */
const GLANCE_MS = 2500;

/** Whether a button, or a key anywhere on the page, is being held down. */
function useHold(shortcut: string): [held: boolean, handlers: ComponentProps<'button'>] {
  const [hold, setHold] = useState<'pressed' | 'clicked' | null>(null);
  useShortcuts({ [shortcut]: () => setHold('pressed') });

  useEffect(() => {
    if (hold === null) return undefined;
    const release = () => setHold(null);
    const over = new AbortController();
    for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur']) {
      addEventListener(type, release, { signal: over.signal });
    }
    const timer = hold === 'clicked' ? setTimeout(release, GLANCE_MS) : undefined;
    return () => {
      over.abort();
      clearTimeout(timer);
    };
  }, [hold]);

  const presses = (key: string) => key === ' ' || key === 'Enter';
  return [
    hold !== null,
    {
      onPointerDown: () => setHold('pressed'),
      onKeyDown(event) {
        if (!presses(event.key)) return;
        event.preventDefault();
        setHold('pressed');
      },
      onKeyUp: (event) => presses(event.key) && event.preventDefault(),
      onClick: ({ detail }) => detail === 0 && setHold('clicked'),
      onContextMenu: (event) => event.preventDefault(),
    },
  ];
}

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
