import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Match } from '../../../match/match-state';
import type { Replay } from '../../../match/replay';
import type { SaveSlot } from '../../../store/save-slot';
import type { GameScreen } from '../../parts/game-screen';
import { Liveries, liveryStyle } from '../../parts/SeatBadge';
import { nameSeats } from '../../parts/seats';
import { useWakeLock } from '../../parts/use-wake-lock';
import { useRecordedResult } from '../../solo/use-recorded-result';
import { matchText } from '../../text/match';
import { goToShelf } from '../route';
import { Announcer } from './Announcer';
import { Curtain } from './Curtain';
import { FinalScore } from './FinalScore';
import styles from './MatchScreen.module.css';
import { Menu } from './Menu';
import { MenuDialog } from './MenuDialog';
import { ReplayScreen } from './ReplayScreen';
import { SaveTrouble } from './SaveTrouble';
import { SittingContext, type Sitting } from './sitting';
import { useAudience } from './use-audience';
import { useAutosave } from './use-autosave';
import { useBots } from './use-bots';
import { useMenuPage, type MenuPage } from './use-menu-page';
import { Warning } from './Warning';

interface MatchScreenProps {
  readonly match: Match;
  readonly screen: GameScreen;
  /** `null` for a game that is not kept. */
  readonly save: SaveSlot | null;
  /** The bots make no move, though the game is not paused. */
  readonly botsWait?: boolean;
  /** In place of the offer of a new deal. */
  readonly onRestart?: () => void;
}

/** What every game has around its table: saving, bots, the curtain, the menu and the result. */
export function MatchScreen({
  match,
  screen,
  save,
  botsWait = false,
  onRestart,
}: MatchScreenProps) {
  const seats = useMemo(() => nameSeats(match.setup.seats), [match]);
  const liveries = useMemo(() => screen.liveries?.(match.view(null)) ?? [], [screen, match]);
  const { viewer, inPublic, curtainFor, carriesOn, liftCurtain } = useAudience(match);
  const [page, setPage] = useMenuPage(match);
  const saveStatus = useAutosave(save, match);
  const overtaken = saveStatus === 'overtaken';
  const [replay, setReplay] = useState<Replay | null>(null);
  const result = useStore(match.store, (state) => (state.towerAction ? null : state.result));
  const recorded = useRecordedResult(save, match);
  const paused = page !== null || overtaken;
  const { workerCrashed } = useBots(match, screen, paused || botsWait);
  useWakeLock(!paused && result === null);

  function turnTo(wanted: MenuPage | null) {
    if (wanted === 'restart' && onRestart) onRestart();
    else if (wanted === 'leave' && saveStatus !== 'refused') goToShelf();
    else setPage(wanted);
  }

  const sitting: Sitting = { match, screen, seats, viewer };
  return (
    <SittingContext value={sitting}>
      <Liveries value={liveries}>
        <main className={styles.screen} style={liveryStyle(liveries)}>
          {replay ? (
            <ReplayScreen replay={replay} onClose={() => setReplay(null)} />
          ) : (
            <>
              <div className={styles.table} inert={curtainFor !== null || result !== null}>
                <screen.Table
                  match={match}
                  seats={seats}
                  viewer={viewer}
                  inPublic={inPublic}
                  paused={paused}
                />
              </div>
              {curtainFor !== null && (
                <Curtain
                  key={curtainFor}
                  next={seats[curtainFor]!}
                  carriesOn={carriesOn}
                  onLift={liftCurtain}
                />
              )}
              {result && (
                <FinalScore
                  result={result}
                  saveId={save?.id ?? null}
                  recorded={recorded}
                  onReplay={setReplay}
                />
              )}
            </>
          )}
          <Menu mayUndo={curtainFor === null} onOpen={turnTo} />
          <div className={styles.warnings}>
            {save && <SaveTrouble save={save} />}
            {workerCrashed && <Warning message={matchText.warnings.workerCrashed} />}
          </div>
          <Announcer />
          {page && !overtaken && <MenuDialog page={page} onTurnTo={turnTo} save={save} />}
        </main>
      </Liveries>
    </SittingContext>
  );
}
