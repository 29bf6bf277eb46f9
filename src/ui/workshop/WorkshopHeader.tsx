import { ArrowLeft } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { IconButton } from '../kit/Button';
import { goToShelf, goToWorkshop } from '../kit/route';
import { difficultyText } from '../kit/words/difficulty';
import { PARTS, queryOf, type Part } from './parts';
import { workshopText as text } from './words/workshop';
import styles from './WorkshopHeader.module.css';

interface WorkshopHeaderProps {
  readonly part: Part;
  /** The part's own buttons. */
  readonly children?: ReactNode;
}

/** The way out, the part's title, and the way to the other parts. */
export function WorkshopHeader({ part, children }: WorkshopHeaderProps) {
  function follow(event: MouseEvent, to: Part) {
    // With one of these keys, the browser opens the link in a tab or a window of its own.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (to !== part) goToWorkshop(queryOf(to));
  }

  return (
    <header className={styles.header}>
      <IconButton label={text.leave} icon={ArrowLeft} onClick={goToShelf} />
      <hgroup>
        <p>{difficultyText.workshop}</p>
        <h1>{text.parts[part].title}</h1>
      </hgroup>
      <nav aria-label={difficultyText.workshop}>
        {PARTS.map((each) => (
          <a
            key={each}
            href={queryOf(each)}
            aria-current={each === part ? 'page' : undefined}
            onClick={(event) => follow(event, each)}
          >
            {text.parts[each].tab}
          </a>
        ))}
      </nav>
      {children}
    </header>
  );
}
