import { clsx } from 'clsx';
import {
  createContext,
  use,
  useEffect,
  useMemo,
  useRef,
  useState,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { newEvents, type GameClient } from '../../../match/client';
import type { TableSetup } from '../../../match/setup';
import type { GameTypes } from '../../../rules/core/contract';
import { FlightLayer, type Flights } from '../flights/FlightLayer';
import { scrollToShow } from '../focus';
import { phrase, type Cue } from '../sound/cues';
import { play } from '../sound/speaker';
import { useShortcuts } from '../use-shortcuts';
import { useSize } from '../use-size';
import { followArrow } from './arrow-keys';
import { layoutFor, type Layout, type RoomNeeded } from './layout';
import styles from './TableFrame.module.css';
import { TableContext, type TableState } from './use-table';
import { useTableFocus, type FocusPlan } from './use-table-focus';

interface Frame extends Layout {
  /** The one board that a compact table shows. */
  readonly openBoard: string | undefined;
  readonly setOpenBoard: (board: string) => void;
}

const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  return use(FrameContext)!;
}

/** The attributes for a board, which on a compact table shows only while its tab is open. */
export function useBoard(board: string) {
  const { compact, openBoard } = useFrame();
  return { 'data-board': board, hidden: compact && board !== openBoard };
}

/** The player's to change, and changed for them when a turn or a phase needs another. */
function useOpenBoard(boards: TableFrameProps<GameTypes, never>['boards'], deciding: boolean) {
  const [open, setOpen] = useState(boards?.needed ?? boards?.usual);
  const occasion = `${boards?.needed} ${deciding}`;
  const [met, setMet] = useState(occasion);
  if (occasion !== met) {
    setMet(occasion);
    if (boards?.needed) setOpen(boards.needed);
  }
  return [open, setOpen] as const;
}

/** Sounds each move as it is made. Sound carries, so `cueOf` gets events as an onlooker sees them. */
function useEventSounds<G extends GameTypes>(
  client: GameClient<G>,
  cueOf: (event: G['event'], setup: TableSetup) => Cue | null,
): void {
  useEffect(
    () =>
      client.store.subscribe((now, earlier) => {
        const events = newEvents(now, earlier).map((event) => client.rules.viewEvent(event, null));
        const cues = events.flatMap((event) => cueOf(event, now.setup) ?? []);
        // A person's own device chimes only for them, which the room sees to.
        play(phrase(cues.filter((cue) => cue !== 'turn' || !now.remote || now.viewer === null)));
      }),
    [client, cueOf],
  );
}

interface SurfaceProps extends ComponentProps<'div'> {
  readonly table: TableState;
  readonly focus: FocusPlan;
}

function Surface({ table, focus, className, ...rest }: SurfaceProps) {
  const root = useRef<HTMLDivElement>(null);
  useTableFocus(root, table, focus);
  useShortcuts({
    ...(table.askForHint && { h: table.askForHint }),
    ...(table.draft !== null && { escape: () => table.pick(null) }),
  });

  return (
    <div
      ref={root}
      className={clsx(styles.table, className)}
      role="presentation"
      onKeyDown={followArrow}
      // A part that scrolls follows the keyboard, but not a finger.
      onFocus={({ target }) => target.matches(':focus-visible') && scrollToShow(target)}
      {...rest}
    />
  );
}

interface TableFrameProps<G extends GameTypes, Item> extends ComponentProps<'div'> {
  readonly table: TableState<G>;
  /** What an event sounds like. */
  readonly cue: (event: G['event'], setup: TableSetup) => Cue | null;
  readonly flights?: Flights<G, Item>;
  readonly focus?: FocusPlan;
  readonly room?: RoomNeeded;
  /** The board that has to be seen now, if any, and the one to begin with otherwise. */
  readonly boards?: { readonly needed: string | null; readonly usual: string };
  /** For a table that grows taller than a phone with large text, and then scrolls as a whole. */
  readonly scrolls?: boolean;
  /** It lies over the table, and takes none of its styles or keys. */
  readonly dialog?: ReactNode;
}

/**
 * What every game's table stands in. It chooses the layout, tells the styles inside of it by
 * `data-orientation`, `data-compact` and `data-cramped`, and sees to keys, focus, sounds and flights.
 */
export function TableFrame<G extends GameTypes, Item>({
  table,
  cue,
  flights,
  focus = { targets: [] },
  room,
  boards,
  scrolls = false,
  dialog,
  ...surface
}: TableFrameProps<G, Item>) {
  const [box, size] = useSize<HTMLDivElement>();
  const [ruler, rem] = useSize<HTMLDivElement>();
  const [openBoard, setOpenBoard] = useOpenBoard(boards, table.deciding);
  const frame = useMemo(
    () => size && rem && { ...layoutFor(size, rem.width, room), openBoard, setOpenBoard },
    [size, rem, room, openBoard, setOpenBoard],
  );
  useEventSounds(table.client, cue);

  return (
    <TableContext value={table}>
      <div
        ref={box}
        className={clsx(styles.frame, scrolls && styles.scrolls)}
        style={frame ? ({ '--unit': `${frame.unit}px` } as CSSProperties) : undefined}
        data-orientation={frame?.orientation}
        data-compact={frame?.compact}
        data-cramped={frame?.cramped}
      >
        <div ref={ruler} className={styles.ruler} />
        {frame && (
          <FrameContext value={frame}>
            <Surface table={table} focus={focus} {...surface} />
            {dialog}
          </FrameContext>
        )}
      </div>
      {flights && <FlightLayer client={table.client} {...flights} />}
    </TableContext>
  );
}
