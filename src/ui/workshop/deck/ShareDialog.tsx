import { Download } from 'lucide-react';
import { useState } from 'react';
import { LONGEST_CODE } from '../../../files/link-code';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { downloadJson } from '../../kit/download';
import { isolated } from '../../kit/isolated';
import { ExportTypes } from '../../kit/own-files/ExportFile';
import { ShareLink } from '../ShareLink';
import sheets from '../sheets.module.css';
import { titleOf } from './decks';
import { useEditor } from './editor';
import { editorText } from './words/editor';

const text = editorText.share;

interface ShareDialogProps {
  /** `null` if the deck is too large for one. */
  readonly link: string | null;
  readonly onClose: () => void;
}

/** A draft with faults can travel too, as a link or as JSON, to be finished elsewhere. */
export function ShareDialog({ link, onClose }: ShareDialogProps) {
  const { draft, format, faults } = useEditor();
  const [problem, setProblem] = useState<string | null>(null);
  const title = titleOf(draft);
  const plays = faults.length === 0;

  return (
    <Dialog title={text.title} onClose={onClose}>
      {!plays && <p className={sheets.callout}>{text.unfinished}</p>}
      {link ? (
        <ShareLink name={isolated(title)} link={link} />
      ) : (
        <p className={sheets.callout}>{text.tooLarge(LONGEST_CODE)}</p>
      )}
      <div className={sheets.group}>
        <h3>{text.files}</h3>
        {plays ? (
          <ExportTypes
            game={draft.game}
            content={format.read(draft)}
            name={title}
            onFault={setProblem}
          />
        ) : (
          <Button icon={Download} onClick={() => downloadJson(title, draft)}>
            JSON
          </Button>
        )}
      </div>
      {problem && (
        <p className={sheets.callout} role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
