import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { EditionContext, type Edition } from '../../games/carbon/edition';
import { edition as powerFailure } from '../../games/power-failure/edition';
import { edition as powerOn } from '../../games/power-on/edition';
import { IconButton } from '../../kit/Button';
import { Loading } from '../../kit/Notice';
import { Sheet } from '../../kit/Sheet';
import { shellText } from '../../kit/words/shell';
import type { PartProps } from '../parts';
import { WorkshopHeader } from '../WorkshopHeader';
import { readAddress, showAddress, type Notice, type Opening } from './address';
import { Bench } from './bench/Bench';
import styles from './DeckEditor.module.css';
import { DeckLabel } from './DeckLabel';
import type { Draft } from './draft';
import { createEditor, EditorContext, useEditor, type Editor } from './editor';
import { Fault } from './Faults';
import { Piles } from './Piles';
import { Toolbar } from './Toolbar';
import { editorText as text } from './words/editor';

const EDITIONS: Readonly<Record<Draft['game'], Edition>> = {
  'power-failure': powerFailure,
  'power-on': powerOn,
};

/** They take the place of a field's own undo, which knows nothing of the other cards. */
function useUndoKeys({ undo, redo }: Editor): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { ctrlKey, metaKey, altKey, shiftKey } = event;
    if (!(ctrlKey || metaKey) || altKey || document.querySelector('dialog[open]')) return;
    // A keyboard without Latin letters has these keys where a US one does.
    const key = (
      /^[ -~]$/.test(event.key) ? event.key : event.code.replace('Key', '')
    ).toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    if (key === 'y' || shiftKey) redo();
    else undo();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

interface DeskProps {
  readonly firstNotice: Notice | undefined;
  readonly onOpen: (opening: Opening) => void;
}

function Desk({ firstNotice, onOpen }: DeskProps) {
  const editor = useEditor();
  const { id, draft, standing, picked, atRisk, followOtherTabs } = editor;
  // A notice speaks of the draft as it was, and goes with the next change.
  const [told, setTold] = useState({ notice: firstNotice, draft });
  const tell = (notice?: Notice) => setTold({ notice, draft });
  const notice = told.draft === draft && told.notice;

  useUndoKeys(editor);
  useEffect(followOtherTabs, [followOtherTabs]);
  useEffect(() => showAddress(id, draft.game, standing), [id, draft.game, standing]);

  return (
    <EditionContext value={EDITIONS[draft.game]}>
      <main className={styles.screen}>
        <WorkshopHeader part="deck">
          <Toolbar onOpen={onOpen} onNotice={tell} />
        </WorkshopHeader>
        <div className={styles.board} data-board>
          <DeckLabel />
          <Piles />
          <div className={styles.notices}>
            {atRisk && (
              <div role="alert">
                <Fault cause={text.notices.notKept} />
              </div>
            )}
            {notice && (
              <Sheet className={styles.notice} role={notice.problem ? 'alert' : 'status'}>
                <p>{notice.message}</p>
                <IconButton label={shellText.close} icon={X} onClick={() => tell()} />
              </Sheet>
            )}
          </div>
        </div>
        {picked && <Bench place={picked} />}
      </main>
    </EditionContext>
  );
}

export default function DeckEditor({ query }: PartProps) {
  const { showBoundary } = useErrorBoundary();
  const [open, setOpen] = useState<{ editor: Editor; notice?: Notice; count: number }>();

  function show({ deck, notice }: Opening) {
    const editor = createEditor(deck);
    setOpen((before) => ({ editor, notice, count: (before?.count ?? 0) + 1 }));
  }

  useEffect(
    () => void readAddress(query, location.hash).then(show, showBoundary),
    [query, showBoundary],
  );

  if (!open) return <Loading />;
  return (
    <EditorContext value={open.editor}>
      <Desk key={open.count} firstNotice={open.notice} onOpen={show} />
    </EditorContext>
  );
}
