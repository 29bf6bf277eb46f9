import { ArrowRight, Hand, SkipForward, X } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { Button, IconButton } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { takeFocus } from '../kit/focus';
import type { CoachCard } from '../kit/guide';
import { useShortcuts } from '../kit/use-shortcuts';
import { Coach } from './Coach';
import styles from './Coach.module.css';
import { focusOn, Pointer } from './Pointer';
import { guideText as text } from './words/guide';

interface LessonCoachProps {
  readonly card: CoachCard;
  /** Counted from 0. */
  readonly step: number;
  readonly steps: number;
  /** Whether a simulated hand has the learner's block, or `null` if there is none to hand over. */
  readonly assisted: boolean | null;
  /** False once the learner's block has touched the tower. */
  readonly mayChangeHands: boolean;
  readonly onAssist: (assisted: boolean) => void;
  readonly onPass: () => void;
  readonly onSkipAll: () => void;
}

export function LessonCoach({
  card,
  step,
  steps,
  assisted,
  mayChangeHands,
  ...on
}: LessonCoachProps) {
  const { points = [], toRead } = card;
  const toPress = points.length > 0 && !toRead && assisted === null;
  useShortcuts({ g: () => focusOn(points), n: on.onPass });

  // A button that ends a card, such as Next, takes the focus away with it.
  const rescueFocus = useEffectEvent(() => {
    if (document.activeElement === document.body) focusOn(points);
  });
  useEffect(() => rescueFocus(), [card.title]);

  const progress = (
    <span
      className={styles.progress}
      style={{ backgroundImage: `conic-gradient(var(--ink) ${(step + 1) / steps}turn, #0000 0)` }}
      role="img"
      aria-label={text.progress(step + 1, steps)}
    >
      <span>{text.progressInBrief(step + 1, steps)}</span>
    </span>
  );

  return (
    <>
      <Coach
        badge={progress}
        title={card.title}
        text={card.text}
        aside={toPress ? text.goThere : undefined}
      >
        {assisted !== null && (
          <Button
            icon={Hand}
            aria-disabled={!mayChangeHands}
            onClick={() => on.onAssist(!assisted)}
          >
            {assisted ? text.stackMyself : text.stackForMe}
          </Button>
        )}
        {toRead ? (
          <CommitButton
            key={step}
            ref={takeFocus}
            className={styles.onward}
            icon={ArrowRight}
            aria-keyshortcuts="N"
            onCommit={on.onPass}
          >
            {text.next}
          </CommitButton>
        ) : (
          assisted === null && (
            <CommitButton
              tone="plain"
              icon={SkipForward}
              aria-keyshortcuts="N"
              onCommit={on.onPass}
            >
              {text.skipStep}
            </CommitButton>
          )
        )}
        <IconButton label={text.skipAll} icon={X} onClick={on.onSkipAll} />
      </Coach>
      <Pointer key={card.title} points={points} opensTab={toRead === true} showsKey={toPress} />
    </>
  );
}
