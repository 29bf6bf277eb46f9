import { ArrowRight } from 'lucide-react';
import { useId, useRef, useState, type KeyboardEvent } from 'react';
import { Button } from '../Button';
import { takeFocus } from '../focus';
import { helpText as text } from '../words/help';
import styles from './Chapters.module.css';
import type { Chapter } from './help';

/** Pages behind a row of tabs. */
export function Chapters({ chapters }: { readonly chapters: readonly Chapter[] }) {
  const [open, setOpen] = useState(0);
  const tabs = useRef<HTMLDivElement>(null);
  const id = useId();
  const next = chapters[open + 1];

  function turnTo(index: number) {
    const wrapped = (index + chapters.length) % chapters.length;
    setOpen(wrapped);
    tabs.current?.querySelectorAll('button')[wrapped]?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    const wanted = { ArrowLeft: open - 1, ArrowRight: open + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    turnTo(wanted);
  }

  return (
    <div className={styles.chapters}>
      <div ref={tabs} className={styles.tabs} role="tablist" aria-label={text.chapters}>
        {chapters.map(({ title }, index) => (
          <button
            key={title}
            ref={index === 0 ? takeFocus : undefined}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === open}
            aria-controls={id}
            tabIndex={index === open ? 0 : -1}
            onClick={() => turnTo(index)}
            onKeyDown={onKeyDown}
          >
            {title}
          </button>
        ))}
      </div>
      <div
        key={open}
        id={id}
        className={styles.page}
        role="tabpanel"
        aria-labelledby={`${id}-${open}`}
        tabIndex={0}
      >
        {chapters[open]!.page}
        {next && (
          <Button className={styles.onward} icon={ArrowRight} onClick={() => turnTo(open + 1)}>
            {text.onward(next.title)}
          </Button>
        )}
      </div>
    </div>
  );
}
