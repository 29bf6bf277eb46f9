import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { autosave } from '../../../store/autosave';
import { dayOfSave } from '../../../store/daily';
import type { OpenMatch } from '../../../store/open-match';
import { Dialog } from '../../parts/Dialog';
import type { GameScreen } from '../../parts/game-screen';
import { nameSeats } from '../../parts/seats';
import { ScoreGraph } from '../../solo/ScoreGraph';
import { useRecordedResult } from '../../solo/use-recorded-result';
import { shellText } from '../../text/shell';
import { soloText } from '../../text/solo';
import { goToMatch } from '../route';
import { Curtain } from './Curtain';
import { FinalScore } from './FinalScore';
import { Log } from './Log';
import styles from './MatchScreen.module.css';
import { Menu, PauseDialog, RestartDialog, type MenuPage } from './Menu';
import { StorageWarning } from './StorageWarning';
import { useAudience } from './use-audience';
import { useBots } from './use-bots';

/** What every game has around its table: saving, bots, the curtain, the menu and the result. */
export function MatchScreen({ id, match, screen, ...opened }: OpenMatch & { screen: GameScreen }) {
  const [page, setPage] = useState<MenuPage | null>(null);
  const [stored, setStored] = useState(opened.stored);
  const seats = useMemo(() => nameSeats(match.setup.seats), [match]);
  const { viewer, curtainFor, liftCurtain } = useAudience(match);
  const result = useStore(match.store, (state) => (state.towerAction ? null : state.result));
  const recorded = useRecordedResult(id, match);
  const day = dayOfSave(id);
  const paused = page !== null;

  useEffect(() => autosave(id, match, setStored), [id, match]);
  useBots(match, screen, paused);

  const close = () => setPage(null);
  const dealAgain = () => goToMatch({ from: 'table', table: match.setup });

  return (
    <main className={styles.screen}>
      <div className={styles.table} inert={curtainFor !== null || result !== null}>
        <screen.Table match={match} seats={seats} viewer={viewer} paused={paused} />
      </div>
      {curtainFor !== null && (
        <Curtain key={curtainFor} next={seats[curtainFor]!} onLift={liftCurtain} />
      )}
      {result && (
        <FinalScore
          winners={result.winners.map((seat) => seats[seat]!)}
          occasion={day && soloText.daily.of(day)}
          graph={<ScoreGraph rounds={screen.scoresByRound(match.log(viewer))} seats={seats} />}
          onRematch={dealAgain}
        >
          <screen.Score view={match.view(viewer)} result={result} seats={seats} />
          {!recorded && <p role="alert">{soloText.record.notKept}</p>}
        </FinalScore>
      )}
      <Menu onOpen={setPage} />
      {!stored && <StorageWarning />}

      {page === 'pause' && <PauseDialog onRestart={() => setPage('restart')} onClose={close} />}
      {page === 'restart' && <RestartDialog onRestart={dealAgain} onClose={close} />}
      {page === 'log' && (
        <Log
          lines={match.log(viewer).flatMap((event) => screen.describe(event, seats) ?? [])}
          onClose={close}
        />
      )}
      {page === 'rules' && (
        <Dialog title={shellText.menu.rules} wide onClose={close}>
          <screen.HowToPlay />
        </Dialog>
      )}
    </main>
  );
}
