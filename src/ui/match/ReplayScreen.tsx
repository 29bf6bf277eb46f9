import { Pause, Play, StepBack, StepForward, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Replay } from '../../storage/saves/local-game';
import { IconButton } from '../kit/Button';
import { takeFocus } from '../kit/focus';
import { nameSeats, type NamedSeat } from '../kit/seats';
import { Sheet } from '../kit/Sheet';
import styles from './ReplayScreen.module.css';
import { inWords, useSitting, useTold } from './sitting';
import { matchText } from './words/match';

const STEP_MILLISECONDS = 1200;
const MOST_LINES = 3;

interface CaptionProps {
  readonly replay: Replay;
  readonly step: number;
  readonly seats: readonly NamedSeat[];
}

function Caption({ replay, step, seats }: CaptionProps) {
  const { screen } = useSitting();
  const log = useStore(replay.client.store, (state) => state.log);
  const stacker = replay.stackerAt(step);
  const lines = inWords({ screen, seats }, log.slice(replay.firstEventOf(step)));
  const main = lines.filter(({ tone }) => tone !== 'detail' && tone !== 'heading');
  const told =
    main.length === 0 && stacker !== null
      ? [matchText.replay.stacked(seats[stacker]!.name)]
      : (main.length > 0 ? main : lines).slice(0, MOST_LINES).map(({ text }) => text);
  return (
    <output className={styles.caption}>
      <strong>{matchText.replay.position(step, replay.lastStep)}</strong>
      {told.map((text, index) => (
        <span key={index}>{text}</span>
      ))}
    </output>
  );
}

/** A finished game as an onlooker saw it, step by step. */
export function ReplayScreen({ replay, onClose }: { replay: Replay; onClose: () => void }) {
  const { screen } = useSitting();
  const { setup } = useTold();
  const [seats] = useState(() => nameSeats(setup.seats, { onlooker: true }));
  const step = useStore(replay.client.store, ({ movesMade }) => replay.stepAt(movesMade));
  const [running, setRunning] = useState(false);
  const playing = running && step < replay.lastStep;
  const text = matchText.replay;

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => replay.goTo(step + 1), STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [replay, playing, step]);

  function goTo(wanted: number) {
    setRunning(false);
    replay.goTo(wanted);
  }

  function playOrStop() {
    if (step === replay.lastStep) replay.goTo(0);
    setRunning(!playing);
  }

  return (
    <div className={styles.replay}>
      <div className={styles.table}>
        <screen.Table client={replay.client} seats={seats} paused={false} />
      </div>
      <Sheet className={styles.bar} aria-label={text.title}>
        <IconButton label={text.back} icon={StepBack} onClick={() => goTo(step - 1)} />
        <IconButton
          tone="primary"
          label={playing ? text.stop : text.play}
          icon={playing ? Pause : Play}
          onClick={playOrStop}
        />
        <IconButton label={text.on} icon={StepForward} onClick={() => goTo(step + 1)} />
        <input
          ref={takeFocus}
          type="range"
          aria-label={text.step}
          max={replay.lastStep}
          value={step}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <Caption replay={replay} step={step} seats={seats} />
        <IconButton label={text.close} icon={X} onClick={onClose} />
      </Sheet>
    </div>
  );
}
