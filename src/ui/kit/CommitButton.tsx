import { Button, type ButtonProps } from './Button';
import { useSettling } from './use-settling';

interface CommitButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** It stays focusable, so that whatever describes it can say why. */
  readonly refused?: boolean;
  /** The player's own last tap brought it up somewhere else, so it may listen at once. */
  readonly summoned?: boolean;
  readonly onCommit: () => void;
}

/**
 * A button for what cannot be taken back. It is deaf for a moment after it appears and after it is
 * pressed, so the second half of a double tap neither repeats a move nor makes the next one.
 */
export function CommitButton({
  refused = false,
  summoned = false,
  onCommit,
  ...rest
}: CommitButtonProps) {
  const [settling, settle] = useSettling(!summoned);

  return (
    <Button
      tone="primary"
      aria-disabled={refused || settling}
      data-settling={settling && !refused ? '' : undefined}
      onClick={() => {
        if (refused || settling) return;
        settle();
        onCommit();
      }}
      onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
      {...rest}
    />
  );
}
