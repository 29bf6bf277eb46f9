import { useState } from 'react';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { gridText } from '../words/table';
import type { Stage } from './stage';
import styles from './Table.module.css';

const BOARDS = ['plants', 'fuel', 'map', 'companies'] as const;
export type Board = (typeof BOARDS)[number];

const NEEDED: Readonly<Record<Stage, Board>> = {
  auction: 'plants',
  buying: 'fuel',
  building: 'map',
  firing: 'companies',
};

/** A small screen shows one board. Each phase, and each person's turn in it, opens the one needed. */
export function useOpenBoard(stage: Stage | null, deciding: boolean) {
  const occasion = `${stage} ${deciding}`;
  const [picked, pick] = useState<{ occasion: string; board: Board } | null>(null);
  if (picked && picked.occasion !== occasion) pick(null);
  const open = picked?.board ?? NEEDED[stage ?? 'building'];
  return [open, (board: Board) => pick({ occasion, board })] as const;
}

export function Tabs({ open, onOpen }: { open: Board; onOpen: (board: Board) => void }) {
  function goTo(board: Board) {
    onOpen(board);
    const control = `[data-board=${board}] :is(button, [tabindex='0'])`;
    requestAnimationFrame(() => document.querySelector<HTMLElement>(control)?.focus());
  }
  useShortcuts(Object.fromEntries(BOARDS.map((board, index) => [index + 1, () => goTo(board)])));

  return (
    <div className={styles.tabs} role="group" aria-label={gridText.tabs.label}>
      {BOARDS.map((board) => (
        <button
          key={board}
          type="button"
          data-opens={board}
          aria-expanded={board === open}
          onClick={() => onOpen(board)}
        >
          {gridText.tabs.names[board]}
        </button>
      ))}
    </div>
  );
}
