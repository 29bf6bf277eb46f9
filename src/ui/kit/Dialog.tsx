import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from './Button';
import styles from './Dialog.module.css';
import { Sheet } from './Sheet';
import { useOverflows } from './use-overflows';
import { shellText } from './words/shell';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Modal for as long as it is mounted. The browser traps the focus and gives it back. */
export function Dialog({ title, wide = false, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [body, scrolls] = useOverflows<HTMLDivElement>();

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => element.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={clsx(styles.dialog, wide && styles.wide)}
      aria-labelledby={heading}
      onClose={({ currentTarget }) => !currentTarget.open && onClose()}
    >
      <Sheet className={styles.sheet}>
        <header>
          <h2 id={heading}>{title}</h2>
          <IconButton label={shellText.close} icon={X} onClick={onClose} />
        </header>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys must scroll it */}
        <div ref={body} className={styles.body} tabIndex={scrolls ? 0 : undefined}>
          {children}
        </div>
      </Sheet>
    </dialog>
  );
}
