import { Fragment, lazy, Suspense, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { createStore, useStore } from 'zustand';
import { CATALOGUE } from '../../games/catalogue';
import { peopleAt } from '../../match/setup';
import type { Replay } from '../../storage/saves/local-game';
import { returnFocusToPlay } from '../kit/focus';
import type { GameScreen } from '../kit/game-screen';
import { Loading } from '../kit/Notice';
import { goToShelf } from '../kit/route';
import { SeatThemes, seatThemeStyle, themeOf } from '../kit/SeatBadge';
import { nameSeats } from '../kit/seats';
import { useKeyedState } from '../kit/table/use-table';
import { TableArea } from '../kit/use-shortcuts';
import { useWakeLock } from '../kit/use-wake-lock';
import { useRecordedResult } from '../solo/use-recorded-result';
import { Announcer } from './Announcer';
import styles from './MatchScreen.module.css';
import { Menu } from './Menu';
import { MenuDialog } from './MenuDialog';
import { usePaceMeter } from './pace-meter';
import { SaveTrouble } from './SaveTrouble';
import { SittingContext, type PlayedGame, type Sitting } from './sitting';
import { useAutoplay } from './use-autoplay';
import { useMenuPage, type Departure, type MenuPage } from './use-menu-page';
import { useSaveStatus } from './use-save-status';
import { useWhenHidden } from './use-when-hidden';
import { Warning } from './Warning';
import { matchText } from './words/match';

const Ending = lazy(() => import('./ending/Ending'));

const HandOver = lazy(async () => ({ default: (await import('./HandOver')).HandOver }));
const HandOverNote = lazy(async () => ({ default: (await import('./HandOver')).HandOverNote }));

const ReviewScreen = lazy(async () => ({
  default: (await import('../review/ReviewScreen')).ReviewScreen,
}));

/**
 * With open hands: the person whose turn has come, until the screen is next touched. A game
 * that never has secrets says so itself.
 */
function useNewcomer({ client: { store } }: PlayedGame) {
  const seat = useStore(store, ({ setup, viewer }) =>
    setup.openHands && peopleAt(setup).length > 1 && !CATALOGUE[setup.game].noSecrets
      ? viewer
      : null,
  );
  const hasBlock = useStore(store, ({ towerAction }) => towerAction?.hand === null);
  const [touched, setTouched] = useKeyedState(seat, false);
  // A hand sways more the longer it hovers, so a block waits while the screen is passed.
  return seat === null || touched ? null : { seat, hasBlock, arrive: () => setTouched(() => true) };
}
const NO_WORKER = createStore(() => false);

interface MatchScreenProps {
  readonly game: PlayedGame;
  readonly screen: GameScreen;
  /** The bots make no move, though the game is not paused. */
  readonly botsWait?: boolean;
  /** Something outside this screen holds the game still. */
  readonly paused?: boolean;
  /** In place of the menu's own Restart and Leave. */
  readonly onDepart?: (to: Departure) => void;
}

/** What every game has around its table: the hand-over, the menu and the result. */
export function MatchScreen({
  game,
  screen,
  botsWait = false,
  paused: heldStill = false,
  onDepart,
}: MatchScreenProps) {
  const { client, local, room } = game;
  const save = local?.save ?? null;
  const { setup, view } = client.store.getInitialState();
  const own = room?.seat;
  const seats = useMemo(() => nameSeats(setup.seats, own), [setup, own]);
  const seatThemes = useMemo(() => {
    const games = screen.seatThemes?.(view, seats);
    return setup.seats.map(({ look }, seat) => ({ ...themeOf(look), ...games?.[seat] }));
  }, [screen, setup, view, seats]);
  const waitsFor = useStore(client.store, (state) => state.waitsFor);
  const handOver = useStore(client.store, (state) => state.handOver);
  const result = useStore(client.store, (state) => (state.towerAction ? null : state.result));
  const table = useRef<HTMLDivElement>(null);
  const [page, setPage] = useMenuPage(client);
  const saveStatus = useSaveStatus(save);
  const overtaken = saveStatus === 'overtaken';
  const [replay, setReplay] = useState<Replay | null>(null);
  const newcomer = useNewcomer(game);
  const recorded = useRecordedResult(client, local);
  const workerCrashed = useStore(local?.workerCrashed ?? NO_WORKER);
  const isCutOff = room?.isOnline === false;
  const paused = page !== null || overtaken || heldStill || isCutOff;

  useAutoplay(game, paused || botsWait);
  usePaceMeter(game, paused);
  useWhenHidden(client.putDown);
  useWakeLock(!paused && result === null);

  function turnTo(wanted: MenuPage | null) {
    if (onDepart && (wanted === 'restart' || wanted === 'leave')) {
      setPage(null);
      onDepart(wanted);
    } else if (wanted === 'leave' && saveStatus !== 'refused') goToShelf();
    else if (wanted) setPage(wanted);
    else {
      flushSync(() => setPage(null));
      returnFocusToPlay();
    }
  }

  const OwnEnding = screen.Ending ?? Fragment;
  const sitting: Sitting = { game, screen, seats };
  return (
    <SittingContext value={sitting}>
      <SeatThemes value={seatThemes}>
        <main className={styles.screen} style={seatThemeStyle(seatThemes)}>
          {replay && local ? (
            <Suspense fallback={<Loading />}>
              <ReviewScreen
                {...sitting}
                game={local}
                replay={replay}
                onClose={() => setReplay(null)}
              />
            </Suspense>
          ) : (
            <>
              <div
                ref={table}
                className={styles.table}
                data-cleared={result !== null && screen.ceremony !== undefined}
                inert={waitsFor !== null || result !== null || isCutOff}
              >
                <TableArea value={table}>
                  <screen.Table
                    client={client}
                    seats={seats}
                    paused={paused || waitsFor !== null || Boolean(newcomer?.hasBlock)}
                  />
                </TableArea>
              </div>
              <Suspense>
                {newcomer && <HandOverNote next={seats[newcomer.seat]!} onTake={newcomer.arrive} />}
                {waitsFor !== null && handOver && (
                  <HandOver
                    key={`${waitsFor} ${handOver}`}
                    next={seats[waitsFor]!}
                    kind={handOver}
                    onTake={client.takeScreen}
                  />
                )}
                {result && (
                  <OwnEnding>
                    <Ending result={result} recorded={recorded} onReplay={setReplay} />
                  </OwnEnding>
                )}
              </Suspense>
            </>
          )}
          <Menu mayUndo={waitsFor === null} onOpen={turnTo} />
          <div className={styles.warnings}>
            {save && <SaveTrouble save={save} />}
            {workerCrashed && <Warning message={matchText.warnings.workerCrashed} />}
          </div>
          {room?.bar}
          <Announcer />
          {page && !overtaken && <MenuDialog page={page} onTurnTo={turnTo} />}
        </main>
      </SeatThemes>
    </SittingContext>
  );
}
