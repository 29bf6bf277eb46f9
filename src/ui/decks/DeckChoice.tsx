import { lazy, Suspense, useState } from 'react';
import { decksText as text } from '../text/decks';
import type { DeckListProps } from './DeckList';
import styles from './decks.module.css';

const DeckList = lazy(async () => ({ default: (await import('./DeckList')).DeckList }));

/** Folded away, with nothing loaded, as most tables use the built-in deck. */
export function DeckChoice(props: DeckListProps) {
  const [opened, setOpened] = useState(false);
  const deck = props.chosen?.deck;
  return (
    <details className={styles.choice} onToggle={() => setOpened(true)}>
      <summary>
        {text.title}{' '}
        <small>
          <bdi>{deck ? deck.name || text.unnamed : text.builtIn}</bdi>
        </small>
      </summary>
      <Suspense>{opened && <DeckList {...props} />}</Suspense>
    </details>
  );
}
