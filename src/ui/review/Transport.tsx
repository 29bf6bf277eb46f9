import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { useEffect } from 'react';
import { IconButton } from '../kit/Button';
import { useLookingBack } from './looking-back';
import { nearestMark } from './marks';
import styles from './ReviewScreen.module.css';
import { reviewText } from './words/review';

const STEP_MILLISECONDS = 1200;

interface TransportProps {
  readonly playing: boolean;
  readonly setPlaying: (playing: boolean) => void;
}

/** The buttons that move through the game. */
export function Transport(props: TransportProps) {
  const { replay, step, falling, marks, goTo, visit } = useLookingBack();
  const text = reviewText.replay;
  const playing = props.playing && step < replay.lastStep;

  useEffect(() => {
    if (!playing || falling) return undefined;
    const timer = setTimeout(() => replay.goTo(step + 1, { showFall: true }), STEP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [replay, playing, falling, step]);

  function playOrStop() {
    if (step === replay.lastStep) replay.goTo(0);
    props.setPlaying(!playing);
  }

  function skip(way: 1 | -1) {
    const ahead = marks.filter((mark) => Math.sign(mark.step - step) === way);
    const next = nearestMark(ahead, step);
    if (next) visit(next);
    else goTo(way * Infinity);
  }

  const skips = marks.length > 0;
  return (
    <div className={styles.transport}>
      {skips && <IconButton label={text.previousMark} icon={SkipBack} onClick={() => skip(-1)} />}
      <IconButton label={text.back} icon={ChevronLeft} onClick={() => goTo(step - 1)} />
      <IconButton
        tone="primary"
        label={playing ? text.stop : text.play}
        icon={playing ? Pause : Play}
        onClick={playOrStop}
      />
      <IconButton label={text.on} icon={ChevronRight} onClick={() => goTo(step + 1, true)} />
      {skips && <IconButton label={text.nextMark} icon={SkipForward} onClick={() => skip(1)} />}
    </div>
  );
}
