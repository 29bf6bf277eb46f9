import { Hexagon, RotateCcw, RotateCw, type LucideIcon } from 'lucide-react';
import { TURN_STEP } from './hand-input';
import styles from './HandControls.module.css';
import { LowerButton } from './LowerButton';
import type { Stage } from './stage';
import type { StageState } from './stage-state';
import { useEachFrame } from './use-each-frame';
import { stackingText } from './words/stacking';

interface HandButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => void;
  readonly children?: string;
}

function HandButton({ icon: Icon, label, onClick, children }: HandButtonProps) {
  return (
    <button
      type="button"
      className={styles.small}
      aria-label={label}
      title={label}
      onClick={onClick}
      // While one finger aims, a tap with another makes no click.
      onPointerUp={({ isPrimary }) => isPrimary || onClick()}
      // If a click took the focus, Space would press this again instead of lowering the block.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon aria-hidden />
      {children && <span>{children}</span>}
    </button>
  );
}

function placeArea({ style }: HTMLDivElement, { aimingArea: { x, y, radius } }: StageState) {
  style.translate = `${x - radius}px ${y - radius}px`;
  style.width = `${2 * radius}px`;
}

/** The disc in which the mouse aims. */
export function AimingAreaOutline({ stage }: { readonly stage: Stage }) {
  return <div ref={useEachFrame(stage, placeArea)} className={styles.area} data-aiming-area />;
}

/** The buttons, with a big one for lowering under each thumb. */
export function HandControls({ stage, flips }: { readonly stage: Stage; readonly flips: boolean }) {
  const turn = (degrees: number) => () => stage.hand?.turn(degrees);
  return (
    <>
      <div className={styles.left}>
        <HandButton icon={RotateCcw} label={stackingText.turnLeft} onClick={turn(TURN_STEP)} />
        <HandButton icon={RotateCw} label={stackingText.turnRight} onClick={turn(-TURN_STEP)} />
        <LowerButton stage={stage} />
      </div>
      <div className={styles.right}>
        {flips && (
          <HandButton icon={Hexagon} label={stackingText.flip} onClick={() => stage.hand?.flip()}>
            {stackingText.flip}
          </HandButton>
        )}
        <LowerButton stage={stage} />
      </div>
    </>
  );
}
