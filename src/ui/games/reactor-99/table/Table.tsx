import { useEffect, useRef, useState, type CSSProperties } from 'react';
import { useStore } from 'zustand';
import type { ReactorHint } from '../../../../games/reactor-99/bots/hint';
import type { ReactorMove } from '../../../../rules/reactor-99/move';
import { refusalOf, type ReactorRefusal } from '../../../../rules/reactor-99/refusal';
import type { ReactorTypes } from '../../../../rules/reactor-99/types';
import { followArrow } from '../../../kit/arrow-keys';
import { takeFocus } from '../../../kit/focus';
import type { TableProps } from '../../../kit/game-screen';
import { followFocus } from '../../../kit/in-sight';
import { SeatBadge } from '../../../kit/SeatBadge';
import { useEventSounds } from '../../../kit/sound/use-event-sounds';
import { useHint } from '../../../kit/use-hint';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { Crew } from '../crew/Crew';
import { stationsOf } from '../crew/stations';
import { reactorCue } from '../cues';
import { Gauge } from '../gauge/Gauge';
import { heatOf } from '../gauge/strain';
import { reactorText as text } from '../words/table';
import { Actions } from './Actions';
import { expectation } from './expectation';
import { Hand } from './Hand';
import { Piles } from './Piles';
import styles from './Table.module.css';

/** A value that is forgotten as soon as `moment` changes. */
function useMomentary<Value>(moment: string): [Value | null, (value: Value | null) => void] {
  const [kept, keep] = useState<{ moment: string; value: Value | null } | null>(null);
  return [kept?.moment === moment ? kept.value : null, (value) => keep({ moment, value })];
}

/** Drawn from one viewer's view and log alone. */
export function Table({ client, seats }: TableProps<ReactorTypes>) {
  const { viewer, inPublic, log, movesMade, ...told } = useStore(client.store);
  const view = { ...told.view, viewer: viewer ?? inPublic };
  const moves = client.rules.moves(view);
  const deciding = moves.length > 0;

  const moment = `${viewer} ${movesMade} ${view.discards.at(-1)?.id}`;
  const [refusal, setRefusal] = useMomentary<ReactorRefusal>(moment);
  const [preview, setPreview] = useMomentary<number>(moment);
  const { advice, ask } = useHint<ReactorHint>(client, moment);
  const desk = useRef<HTMLDivElement>(null);

  function makeMove(move: ReactorMove) {
    const refused = refusalOf(view, move);
    if (refused) setRefusal(refused);
    else client.play(move);
  }

  async function askForHint() {
    if (!deciding) return;
    setRefusal(null);
    await ask();
  }

  useEventSounds(client, reactorCue);
  useShortcuts({ h: () => void askForHint() });

  // A move takes its button away, so the keyboard is handed the next one that can be used.
  const advised = advice?.status === 'given' ? advice.hint.move : null;
  useEffect(() => {
    const find = (selector: string) => desk.current!.querySelector<HTMLElement>(selector);
    const { activeElement } = document;
    const adrift = activeElement === document.body || desk.current!.contains(activeElement);
    if (!deciding || !adrift) return;
    const card = advised ? find('[data-advised]') : find("[data-fits='true']");
    takeFocus(card ?? find("[data-part='action']"));
  }, [deciding, moment, advised]);

  function line(): string {
    if (refusal) return text.refusal(refusal);
    if (advice?.status === 'given') return text.hint.given(advice.hint, view.hand);
    if (advice) return text.hint[advice.status];
    return expectation(view, seats, log.at(-1)?.type !== 'turn-began');
  }

  const lastPlay = log.findLast((event) => event.type === 'card-played');
  return (
    <div className={styles.frame}>
      <div
        className={styles.table}
        style={{ '--heat': heatOf(view) } as CSSProperties}
        data-phase={view.phase.step}
      >
        <div className={styles.plant}>
          <h1 className={styles.round}>{text.round(view.round)}</h1>
          <div className={styles.centre}>
            <Gauge view={view} preview={preview} />
            <Piles view={view} lastPlayer={lastPlay?.seat ?? null} />
          </div>
          <Crew stations={stationsOf(view, log)} seats={seats} />
        </div>
        <div
          ref={desk}
          className={styles.desk}
          role="presentation"
          onKeyDown={followArrow}
          onFocus={followFocus}
        >
          <div className={styles.prompt} data-part="prompt" data-deciding={deciding}>
            <SeatBadge seat={view.phase.step === 'over' ? view.phase.winner : view.turn.seat} />
            {/* The log already announces the others’ turns. */}
            <p role="status" aria-live={deciding || refusal ? 'polite' : 'off'}>
              {line()}
            </p>
          </div>
          <Hand
            key={`${viewer} ${view.round}`}
            view={view}
            seats={seats}
            advised={advised}
            onPlay={makeMove}
            onPreview={setPreview}
          />
          <Actions view={view} moves={moves} onMove={makeMove} onHint={() => void askForHint()} />
        </div>
      </div>
    </div>
  );
}
