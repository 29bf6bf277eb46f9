import * as Tabs from '@radix-ui/react-tabs';
import { ArrowRight } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from '../Button';
import { takeFocus } from '../focus';
import { helpText as text } from '../words/help';
import styles from './Chapters.module.css';
import type { Chapter } from './help';

/** Pages behind a row of tabs. */
export function Chapters({ chapters }: { readonly chapters: readonly Chapter[] }) {
  const [open, setOpen] = useState(0);
  const tabs = useRef<HTMLDivElement>(null);
  const next = chapters[open + 1];

  function turnPage() {
    setOpen(open + 1);
    tabs.current!.querySelectorAll('button')[open + 1]!.focus();
  }

  return (
    <Tabs.Root
      className={styles.chapters}
      value={`${open}`}
      onValueChange={(tab) => setOpen(Number(tab))}
    >
      <Tabs.List ref={tabs} className={styles.tabs} aria-label={text.chapters}>
        {chapters.map(({ title }, index) => (
          <Tabs.Trigger key={title} ref={index === 0 ? takeFocus : undefined} value={`${index}`}>
            {title}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <Tabs.Content key={open} className={styles.page} value={`${open}`}>
        {chapters[open]!.page}
        {next && (
          <Button className={styles.onward} icon={ArrowRight} onClick={turnPage}>
            {text.onward(next.title)}
          </Button>
        )}
      </Tabs.Content>
    </Tabs.Root>
  );
}
