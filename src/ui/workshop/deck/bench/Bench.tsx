import { ChevronLeft, ChevronRight, CopyPlus, Minus, Plus, Trash2 } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { MOST_ACTION_CARDS } from '../../../../games/carbon/deck-rows';
import { CardBack } from '../../../games/carbon/cards/CardBack';
import { IconButton } from '../../../kit/Button';
import { Sheet } from '../../../kit/Sheet';
import { isSame, WEATHERS } from '../draft';
import { useEditor } from '../editor';
import { hasRoom, placesOf, withAction, withDuplicate, without, type Place } from '../edits';
import { Face, useNameOf } from '../Face';
import { focusOn } from '../focus';
import { editorText } from '../words/editor';
import styles from './Bench.module.css';
import { ActionFields, CityFields } from './CardFields';

const text = editorText.bench;

/** A pile's copies, sorted by their backs. It is for a finger: a keyboard types the same digits. */
function BackPiles({ index }: { readonly index: number }) {
  const { draft, edit } = useEditor();
  const { backs } = draft.actions[index]!;
  const change = (changed: typeof backs) => edit(withAction(draft, index, { backs: changed }));
  return (
    <ul className={styles.backs}>
      {WEATHERS.map((weather) => {
        const copies = backs.filter((back) => back === weather).length;
        const isFull = backs.length >= MOST_ACTION_CARDS;
        return (
          <li key={weather}>
            <IconButton
              label={text.fewer(weather)}
              icon={Minus}
              tabIndex={-1}
              aria-disabled={copies === 0}
              onClick={() => copies > 0 && change(backs.toSpliced(backs.lastIndexOf(weather), 1))}
            />
            <span className={styles.back} data-empty={copies === 0} aria-hidden>
              <CardBack weather={weather} />
              <b>×{copies}</b>
            </span>
            <IconButton
              label={text.more(weather)}
              icon={Plus}
              tabIndex={-1}
              aria-disabled={isFull}
              onClick={() => isFull || change([...backs, weather])}
            />
          </li>
        );
      })}
    </ul>
  );
}

/** The picked card at full size, beside a slip with all that can be changed on it. */
export function Bench({ place }: { readonly place: Place }) {
  const { draft, pick, edit } = useEditor();
  const name = useNameOf(place);
  const { list, index } = place;
  const places = placesOf(draft);
  const at = places.findIndex((each) => isSame(each, place));
  const [previous, next] = [places[at - 1], places[at + 1]];
  const hasSpace = hasRoom(draft, list);

  /** Enter goes on to the next card, as it goes down a spreadsheet. */
  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, target, nativeEvent } = event;
    // An input method takes both keys for itself, and so does a dialog.
    if (nativeEvent.isComposing || (target as Element).closest('dialog')) return;
    if (key === 'Escape') focusOn('pile');
    if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const onward = shiftKey ? previous : next;
    if (onward) focusOn('entry', () => pick(onward));
    else if (!shiftKey) focusOn('newCity');
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- for its fields
    <section className={styles.bench} aria-label={text.label} data-bench onKeyDown={onKeyDown}>
      <div className={styles.display}>
        <div className={styles.card}>
          <Face place={place} />
        </div>
        {list === 'actions' && <BackPiles index={index} />}
      </div>
      <Sheet className={styles.slip}>
        <h2 className="visually-hidden" aria-live="polite">
          {name}
        </h2>
        <div className={styles.fields}>
          {list === 'actions' ? <ActionFields index={index} /> : <CityFields index={index} />}
        </div>
        <footer className={styles.tools}>
          <IconButton
            label={text.previous}
            icon={ChevronLeft}
            aria-disabled={!previous}
            onClick={() => previous && pick(previous)}
          />
          <IconButton
            label={text.next}
            icon={ChevronRight}
            aria-disabled={!next}
            onClick={() => next && pick(next)}
          />
          <small>{text.enter}</small>
          <IconButton
            label={text.duplicate(name)}
            icon={CopyPlus}
            aria-disabled={!hasSpace}
            onClick={() => hasSpace && edit(withDuplicate(draft, place))}
          />
          <IconButton
            label={text.remove(name)}
            icon={Trash2}
            onClick={() => edit(without(draft, place))}
          />
        </footer>
      </Sheet>
    </section>
  );
}
