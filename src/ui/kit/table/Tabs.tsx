import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { focusFirst } from '../focus';
import { useShortcuts } from '../use-shortcuts';
import { kitText } from '../words/table';
import { useFrame } from './TableFrame';
import styles from './Tabs.module.css';

interface TabsProps {
  readonly tabs: readonly {
    /** As given to `useBoard`. */
    readonly board: string;
    readonly name: string;
    /** The key that leads to the board on any screen. */
    readonly shortcut: string;
    /** The one figure that would otherwise take a look at the board. */
    readonly note?: ReactNode;
  }[];
  /** Clears away whatever lies over the boards, before a key leads to one. */
  readonly uncover?: () => void;
  readonly className?: string | undefined;
}

/** Takes the keyboard to the first piece in a part of the table that is worth a tap. */
export function goToPart(selector: string): void {
  const pieces = ['[aria-disabled=false]', ':not([tabindex="-1"])'];
  focusFirst(
    document,
    pieces.map((piece) => `${selector} button${piece}`),
  );
}

/** They show only on a compact table. Elsewhere every board is open, so they are no ARIA tabs. */
export function Tabs({ tabs, uncover, className }: TabsProps) {
  const { compact, openBoard, setOpenBoard } = useFrame();

  function goTo(board: string) {
    flushSync(() => {
      setOpenBoard(board);
      if (compact) uncover?.();
    });
    goToPart(`[data-board=${board}]`);
  }
  useShortcuts(
    Object.fromEntries(tabs.map(({ board, shortcut }) => [shortcut, () => goTo(board)])),
  );

  return (
    <div className={clsx(styles.tabs, className)} role="group" aria-label={kitText.boards}>
      {tabs.map(({ board, name, note }) => (
        <button
          key={board}
          type="button"
          className={styles.tab}
          data-part={`tab-${board}`}
          data-opens={board}
          aria-expanded={board === openBoard}
          onClick={() => setOpenBoard(board)}
        >
          <strong>{name}</strong>
          {compact && note}
        </button>
      ))}
    </div>
  );
}
