import { Download } from 'lucide-react';
import { useState } from 'react';
import { loadFormat, SHEET_KIND } from '../../../files/game-file';
import { CATALOGUE, type GameId } from '../../../games/catalogue';
import type { Named } from '../../../games/game';
import { Button, IconButton } from '../Button';
import { download, type FileType } from '../download';
import { causeOf } from '../Notice';
import { ownFilesText as text } from '../words/own-files';
import styles from './own-files.module.css';

const TYPES: readonly FileType[] = ['xlsx', 'csv', 'json'];

/** Without it, Excel reads and saves CSV in the local code page. */
const BYTE_ORDER_MARK = '\uFEFF';

interface ExportFileProps {
  readonly game: GameId;
  /** A name alone stands for the built-in deck or map, under that name. */
  readonly content: Named | string;
  /** What the page calls it. */
  readonly name: string;
  readonly onFault: (cause: string) => void;
}

async function exportFile({ game, content, name }: ExportFileProps, type: FileType) {
  const format = await loadFormat(game, CATALOGUE[game].fileKind!);
  const whole = typeof content === 'string' ? { ...format.builtIn, name: content } : content;
  const title = whole.name || name;
  if (type === 'json') return download(title, type, format.write(whole));
  const { csvOf, xlsxOf } = await import('../../../files/sheets/sheet-file');
  if (type === 'csv') return download(title, type, BYTE_ORDER_MARK + (await csvOf(game, whole)));
  return download(title, type, new Uint8Array(await xlsxOf(game, whole)));
}

function startExport(props: ExportFileProps, type: FileType): void {
  exportFile(props, type).catch((error: unknown) => props.onFault(causeOf(error)));
}

/** A button for each type of file that a deck can be. */
export function ExportTypes(props: ExportFileProps) {
  return (
    <div className={styles.types} role="group" aria-label={text.export(props.name)}>
      {TYPES.map((type) => (
        <Button key={type} onClick={() => startExport(props, type)}>
          {text.types[type]}
        </Button>
      ))}
    </div>
  );
}

/** Exports a map at once. A deck's types unfold on a line of their own, in a row that wraps. */
export function ExportFile(props: ExportFileProps) {
  const [opened, setOpened] = useState(false);
  const button = { label: text.export(props.name), icon: Download };
  if (CATALOGUE[props.game].fileKind !== SHEET_KIND) {
    return <IconButton {...button} onClick={() => startExport(props, 'json')} />;
  }
  return (
    <>
      <IconButton {...button} aria-expanded={opened} onClick={() => setOpened(!opened)} />
      {opened && <ExportTypes {...props} />}
    </>
  );
}
