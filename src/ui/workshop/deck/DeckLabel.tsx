import { Check, Redo2, TriangleAlert, Undo2 } from 'lucide-react';
import { LONGEST_NAME } from '../../../input/schema';
import { BOXES } from '../../games/boxes';
import { Button, IconButton } from '../../kit/Button';
import styles from './DeckEditor.module.css';
import { copiesOf, WEATHERS } from './draft';
import { useEditor, type Editor } from './editor';
import { Faults } from './Faults';
import { focusOn } from './focus';
import { editorText } from './words/editor';

const text = editorText.label;

export function goToFirstFault({ store, pick }: Editor): void {
  const [list, index] = store.getState().faults[0]!.path;
  if (typeof index !== 'number') focusOn('deckFault');
  else focusOn('cardFault', () => pick({ list: list === 'cities' ? list : 'actions', index }));
}

/** The head of the board: the deck's name, totals to hold against the box, and whether it plays. */
export function DeckLabel() {
  const editor = useEditor();
  const { draft, standing, faults, past, future, edit, undo, redo } = editor;
  const backs = draft.actions.flatMap(copiesOf);
  const weathers = WEATHERS.map((weather) => backs.filter((back) => back === weather).length);
  return (
    <div className={styles.label}>
      <div className={styles.title}>
        <input
          aria-label={text.name}
          placeholder={text.name}
          value={draft.name}
          maxLength={LONGEST_NAME}
          autoComplete="off"
          dir="auto"
          onChange={({ target }) => edit({ ...draft, name: target.value }, 'name')}
        />
        <Faults path={['name']} />
      </div>
      <div className={styles.verdict} aria-live="polite">
        {faults.length === 0 ? (
          <p>
            <Check size="1.2em" aria-hidden /> {text.plays}
          </p>
        ) : (
          <Button tone="danger" icon={TriangleAlert} onClick={() => goToFirstFault(editor)}>
            {text.toMend(faults.length)}
          </Button>
        )}
      </div>
      <IconButton label={text.undo} icon={Undo2} aria-disabled={!past.length} onClick={undo} />
      <IconButton label={text.redo} icon={Redo2} aria-disabled={!future.length} onClick={redo} />
      <p className={styles.totals}>
        <b data-standing={standing}>{editorText.standing[standing]}</b>
        <span>{BOXES[draft.game].title}</span>
        <span>{editorText.contents(backs.length, draft.cities.length)}</span>
        <span>{text.backs(weathers)}</span>
      </p>
    </div>
  );
}
