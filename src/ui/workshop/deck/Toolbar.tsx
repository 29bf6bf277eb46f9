import { FlaskConical, Library, Play, Save, Share2 } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../kit/Button';
import { isolated } from '../../kit/isolated';
import { goToWorkshop } from '../../kit/route';
import { SetUp } from '../../shelf/SetUp';
import { linkTo, type Notice, type Opening } from './address';
import styles from './DeckEditor.module.css';
import { goToFirstFault } from './DeckLabel';
import { listDecks, titleOf } from './decks';
import { DecksDialog } from './DecksDialog';
import { needsDraft, useEditor } from './editor';
import { ShareDialog } from './ShareDialog';
import { editorText } from './words/editor';

const { toolbar: text, notices } = editorText;

interface ToolbarProps {
  readonly onOpen: (opening: Opening) => void;
  readonly onNotice: (notice: Notice) => void;
}

/** All that is done with the deck as a whole. */
export function Toolbar({ onOpen, onNotice }: ToolbarProps) {
  const editor = useEditor();
  const { id, draft, standing, faults } = editor;
  const [dialog, setDialog] = useState<ReactNode>(null);
  const close = () => setDialog(null);

  /** A deck that makes no game leads to its first fault instead. */
  const ifItPlays = (act: () => Promise<unknown>) => () => {
    if (faults.length === 0) return void act();
    onNotice({ message: notices.mendFirst, problem: true });
    goToFirstFault(editor);
  };

  async function save(): Promise<boolean> {
    try {
      await editor.save();
      onNotice({ message: notices.saved(isolated(titleOf(draft))) });
      return true;
    } catch {
      onNotice({ message: notices.notSaved, problem: true });
      return false;
    }
  }

  /** The Game Lab plays saved decks. */
  async function tryOut() {
    if (needsDraft(standing) && !(await save())) return;
    const own = standing === 'builtIn' ? '' : `&${new URLSearchParams({ deck: id })}`;
    goToWorkshop(`?workshop=games&for=${draft.game}${own}`);
  }

  async function play() {
    const file = await editor.asOwnFile();
    setDialog(<SetUp game={draft.game} broughtFile={file} onClose={close} />);
  }

  const share = async () => setDialog(<ShareDialog link={await linkTo(draft)} onClose={close} />);
  const list = async () =>
    setDialog(<DecksDialog listed={await listDecks()} onOpen={onOpen} onClose={close} />);

  return (
    <div className={styles.toolbar}>
      <Button icon={Library} aria-haspopup="dialog" onClick={() => void list()}>
        {text.decks}
      </Button>
      <Button icon={Save} onClick={ifItPlays(save)}>
        {text.save}
      </Button>
      <Button icon={Share2} aria-haspopup="dialog" onClick={() => void share()}>
        {text.share}
      </Button>
      <Button icon={FlaskConical} title={text.aboutTry} onClick={ifItPlays(tryOut)}>
        {needsDraft(standing) ? text.saveAndTry : text.try}
      </Button>
      <Button tone="primary" icon={Play} aria-haspopup="dialog" onClick={ifItPlays(play)}>
        {text.play}
      </Button>
      <Suspense>{dialog}</Suspense>
    </div>
  );
}
