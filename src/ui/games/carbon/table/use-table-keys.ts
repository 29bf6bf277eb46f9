import type { RefObject } from 'react';
import { flushSync } from 'react-dom';
import { takeFocus } from '../../../kit/focus';
import { useShortcuts } from '../../../kit/use-shortcuts';
import type { Board } from '../layout/boards';

interface TableKeys {
  readonly enabled: boolean;
  readonly onHint: () => void;
  readonly onOpen: (board: Board) => void;
}

/** A key for the hint, and one for each part of the table: it leads to the first piece worth a tap. */
export function useTableKeys(
  table: RefObject<HTMLElement | null>,
  { enabled, onHint, onOpen }: TableKeys,
): void {
  function goTo(part: string) {
    const first = (piece: string) =>
      table.current!.querySelector<HTMLElement>(`[data-part="${part}"] ${piece}`);
    takeFocus(first('button[aria-disabled="false"]') ?? first('button'));
  }

  function open(board: Board) {
    flushSync(() => onOpen(board));
    goTo(board);
  }

  const keys = {
    h: onHint,
    s: () => open('supply'),
    c: () => open('cities'),
    p: () => open('plants'),
    y: () => goTo('hand'),
    r: () => goTo('seats'),
  };
  useShortcuts(enabled ? keys : {});
}
