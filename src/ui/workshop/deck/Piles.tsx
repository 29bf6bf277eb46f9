import { Plus, TriangleAlert, Users } from 'lucide-react';
import { useId, useState, type CSSProperties, type KeyboardEvent } from 'react';
import { ActionCardFace } from '../../games/carbon/cards/ActionCardFace';
import { Dialog } from '../../kit/Dialog';
import { scrollToShow } from '../../kit/focus';
import { followArrow } from '../../kit/table/arrow-keys';
import { copiesOf, isSame, PLANTS_AND_FUEL, type Draft } from './draft';
import { useEditor } from './editor';
import { groupsOf, hasRoom, withNewCity, withNewPile, without, type Place } from './edits';
import { Face, useNameOf, useTerms } from './Face';
import { Faults, faultsWithin } from './Faults';
import { focusOn } from './focus';
import styles from './Piles.module.css';
import { actionPreview } from './preview';
import { editorText } from './words/editor';

const text = editorText.piles;

function Pile({ place }: { readonly place: Place }) {
  const { draft, faults, picked, pick, edit } = useEditor();
  const name = useNameOf(place);
  const { list, index } = place;
  const row = list === 'actions' ? draft.actions[index] : undefined;
  const copies = row ? copiesOf(row).length : 1;
  const marked = row ? (row.markedBacks?.length ?? 0) : Number(draft.cities[index]!.marked);
  const faulty = faultsWithin(faults, [list, index]).length > 0;
  const isPicked = isSame(place, picked);

  function onClick() {
    pick(place);
    // On a phone, the picked card lies below the screen's edge.
    scrollToShow(document.querySelector('[data-bench] [role=img]'));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') focusOn('entry');
    else if (event.key === 'Delete') focusOn('pile', () => edit(without(draft, place)));
    else return;
    event.preventDefault();
  }

  return (
    <li ref={isPicked ? scrollToShow : undefined}>
      <button
        type="button"
        className={styles.pile}
        style={{ '--copies': copies } as CSSProperties}
        data-pile={copies === 0 ? 'empty' : ''}
        aria-label={text.describe(name, row && copies, marked, faulty)}
        aria-pressed={isPicked}
        tabIndex={isPicked ? 0 : -1}
        onFocus={() => pick(place)}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <Face place={place} />
        <span className={styles.tags}>
          {row && <span>×{copies - marked}</span>}
          {marked > 0 && (
            <span data-tag="marked">
              <Users size="1em" />
              {row ? `+${marked}` : 4}
            </span>
          )}
        </span>
        {faulty && <TriangleAlert className={styles.flag} />}
      </button>
    </li>
  );
}

interface GroupProps {
  readonly group: keyof ReturnType<typeof groupsOf>;
  readonly onAdd: () => void;
}

function Group({ group, onAdd }: GroupProps) {
  const { draft } = useEditor();
  const heading = useId();
  const list = group === 'cities' ? 'cities' : 'actions';
  return (
    <section className={styles.group} aria-labelledby={heading}>
      <h2 id={heading}>{text.groups[group]}</h2>
      {group !== 'events' && <Faults path={[list]} />}
      <ul className={styles.cards}>
        {groupsOf(draft)[group].map((place) => (
          <Pile key={place.index} place={place} />
        ))}
        {hasRoom(draft, list) && (
          <li>
            <button type="button" className={styles.add} data-adds={group} onClick={onAdd}>
              <Plus aria-hidden />
              {text.add[group]}
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

function PlantDialog({ onClose }: { readonly onClose: () => void }) {
  const { draft, edit } = useEditor();
  const terms = useTerms();
  const add = (added: Draft) => {
    onClose();
    edit(added);
  };
  return (
    <Dialog title={text.add.plants} onClose={onClose}>
      <ul className={styles.choices}>
        {PLANTS_AND_FUEL.map((card) => (
          <li key={card}>
            <button
              type="button"
              className={styles.choice}
              onClick={() => focusOn('entry', () => add(withNewPile(draft, { card })))}
            >
              <ActionCardFace card={actionPreview({ card })} terms={terms} />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** The whole deck, face up: a pile for each kind of action card, and then the cities. */
export function Piles() {
  const { draft, edit } = useEditor();
  const [choosing, setChoosing] = useState(false);
  const add = (added: Draft) => focusOn('name', () => edit(added));
  const addEvent = () =>
    add(withNewPile(draft, { card: 'summit', name: text.newEvent, effects: { draw: 2 } }));
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- for its buttons */}
      <div className={styles.piles} onKeyDown={followArrow}>
        <Group group="plants" onAdd={() => setChoosing(true)} />
        <Group group="events" onAdd={addEvent} />
        <Group group="cities" onAdd={() => add(withNewCity(draft, text.newCity))} />
      </div>
      {choosing && <PlantDialog onClose={() => setChoosing(false)} />}
    </>
  );
}
