import { Download, Trash2 } from 'lucide-react';
import { useEffect, useId, useMemo, useState, type ReactNode } from 'react';
import { CATALOGUE } from '../../../games/catalogue';
import type { Named } from '../../../games/game';
import { ownFilesOf, type OwnFile } from '../../../storage/own-files';
import type { ChosenFile } from '../box';
import { bringIntoView } from '../bring-into-view';
import { IconButton } from '../Button';
import { CommitButton } from '../CommitButton';
import { downloadJson } from '../download';
import { ImportButton } from '../ImportButton';
import { tellApart } from '../tell-apart';
import { ownFilesText as text } from '../words/own-files';
import { savesText } from '../words/saves';
import { ExportFile } from './ExportFile';
import styles from './own-files.module.css';

interface FileRowProps {
  /** The name of the radio buttons that it is one of. */
  readonly group: string;
  readonly name: string;
  readonly details: string;
  readonly chosen: boolean;
  /** `null` if it cannot be played with. */
  readonly onChoose: (() => void) | null;
  readonly onDelete?: () => void;
  /** The button that exports it. */
  readonly children: ReactNode;
}

function FileRow(props: FileRowProps) {
  const { group, name, details, chosen, onChoose, onDelete, children } = props;
  const [doomed, setDoomed] = useState(false);
  return (
    <div className={styles.row}>
      <label>
        <input
          type="radio"
          name={group}
          checked={chosen}
          disabled={!onChoose}
          onChange={() => onChoose?.()}
        />
        <bdi>{name}</bdi> <small>{details}</small>
      </label>
      {onDelete && doomed && (
        <CommitButton tone="danger" onCommit={onDelete}>
          {savesText.deleteForGood}
        </CommitButton>
      )}
      {onDelete && (
        <IconButton
          label={text.delete(name)}
          icon={Trash2}
          aria-expanded={doomed}
          onClick={() => setDoomed(!doomed)}
        />
      )}
      {children}
    </div>
  );
}

interface FileWords<Content extends Named> {
  readonly title: string;
  readonly about: string;
  readonly builtIn: string;
  /** The name that the built-in one is exported under. */
  readonly template: string;
  readonly unnamed: string;
  readonly damaged: string;
  readonly import: string;
  readonly notKept: string;
  readonly notDeleted: string;
  details(content: Content, addedAt: number): string;
}

interface FileChoiceProps<Content extends Named = Named> extends ChosenFile<Content> {
  readonly words: FileWords<Content>;
  /** The way to their editor, if they have one. */
  readonly editor?: ReactNode;
}

function FileList({ game, words, editor, chosen, onChoose }: FileChoiceProps) {
  const { fileKind } = CATALOGUE[game];
  const files = useMemo(() => ownFilesOf(game), [game]);
  const group = useId();
  const [saved, setSaved] = useState<readonly OwnFile[]>([]);
  const [problem, setProblem] = useState<string | null>(null);

  // Blocked storage holds nothing. The warning comes when there is something to lose.
  useEffect(() => void files.list().then(setSaved, () => setSaved([])), [files]);

  const nameOf = ({ name }: Named) => name || words.unnamed;
  const names = tellApart(saved.map(({ content }) => (content ? nameOf(content) : words.damaged)));

  async function add(file: unknown) {
    const entry = await files.admit(file, Date.now());
    setProblem(
      await files.write(entry).then(
        () => null,
        () => words.notKept,
      ),
    );
    setSaved((others) => [...others, entry]);
    onChoose(entry);
  }

  async function remove({ id }: OwnFile) {
    await files.delete(id);
    setSaved((all) => all.filter((entry) => entry.id !== id));
    if (chosen?.id === id) onChoose(null);
  }

  return (
    <div className={styles.list}>
      <p>{words.about}</p>
      <FileRow
        group={group}
        name={words.builtIn}
        details={text.ourDesign}
        chosen={chosen === null}
        onChoose={() => onChoose(null)}
      >
        <ExportFile
          game={game}
          content={words.template}
          name={words.builtIn}
          onFault={setProblem}
        />
      </FileRow>
      {saved.map((entry, index) => (
        <FileRow
          key={entry.id}
          group={group}
          name={names[index]!}
          details={'fault' in entry ? entry.fault : words.details(entry.content, entry.addedAt)}
          chosen={chosen?.id === entry.id}
          onChoose={entry.content && (() => onChoose(entry))}
          onDelete={() => void remove(entry).catch(() => setProblem(words.notDeleted))}
        >
          {entry.content ? (
            <ExportFile
              game={game}
              content={entry.content}
              name={names[index]!}
              onFault={setProblem}
            />
          ) : (
            <IconButton
              label={text.export(names[index]!)}
              icon={Download}
              onClick={() => downloadJson(words.damaged, entry.file)}
            />
          )}
        </FileRow>
      ))}
      {editor}
      <ImportButton
        kind={fileKind!}
        onRead={add}
        onFault={(file, cause) => setProblem(savesText.notImported(file, cause))}
      >
        {words.import}
      </ImportButton>
      {problem && (
        <p key={problem} ref={bringIntoView} className={styles.problem} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

/**
 * A game's decks or maps: to choose from, export, import and delete. They are folded away, with
 * nothing read, as most tables use what is built in.
 */
export function FileChoice<Content extends Named>(props: FileChoiceProps<Content>) {
  const [opened, setOpened] = useState(false);
  const { words, chosen, isBrought } = props;
  const heading = (
    <>
      {words.title}{' '}
      <small>
        <bdi>{chosen?.content ? chosen.content.name || words.unnamed : words.builtIn}</bdi>
      </small>
    </>
  );
  if (isBrought) return <p className={styles.brought}>{heading}</p>;
  return (
    <details className={styles.choice} onToggle={() => setOpened(true)}>
      <summary>{heading}</summary>
      {opened && <FileList {...props} />}
    </details>
  );
}
