import { useEffect, useId, useState } from 'react';
import type { Drawer, OwnFile } from '../../../storage/own-files';
import { bringIntoView } from '../bring-into-view';
import { download, downloadJson } from '../download';
import { ImportButton } from '../ImportButton';
import { causeOf } from '../Notice';
import { tellApart } from '../tell-apart';
import { ownFilesText as text } from '../words/own-files';
import { savesText } from '../words/saves';
import { FileRow } from './FileRow';
import styles from './own-files.module.css';

/** What differs between decks and maps. */
export interface FileKind<Content> {
  readonly drawer: Drawer<Content>;
  /** The built-in one, under the name that it is exported with. */
  template(): Content | Promise<Content>;
  textOf(content: Content): string;
  readonly words: {
    readonly about: string;
    readonly builtIn: string;
    readonly unnamed: string;
    readonly damaged: string;
    readonly import: string;
    readonly notKept: string;
    readonly notDeleted: string;
    details(content: Content, addedAt: number): string;
  };
}

export interface FileChoice<Content> {
  /** `null` for the built-in one. */
  readonly chosen: OwnFile<Content> | null;
  readonly onChoose: (entry: OwnFile<Content> | null) => void;
}

/** A game's decks or maps: to choose from, export, import and delete. */
export function FileList<Content extends { readonly name: string }>({
  kind: { drawer, template, textOf, words },
  chosen,
  onChoose,
}: FileChoice<Content> & { readonly kind: FileKind<Content> }) {
  const group = useId();
  const [saved, setSaved] = useState<readonly OwnFile<Content>[]>([]);
  const [problem, setProblem] = useState<string | null>(null);

  // Blocked storage holds nothing. The warning comes when there is something to lose.
  useEffect(() => void drawer.list().then(setSaved, () => setSaved([])), [drawer]);

  const nameOf = (content: Content) => content.name || words.unnamed;
  const save = (content: Content) => download(nameOf(content), 'json', textOf(content));
  const names = tellApart(saved.map(({ content }) => (content ? nameOf(content) : words.damaged)));
  const exportBuiltIn = async () => save(await template());

  async function add(file: unknown) {
    const entry = await drawer.admit(file, Date.now());
    setProblem(
      await drawer.write(entry).then(
        () => null,
        () => words.notKept,
      ),
    );
    setSaved((others) => [...others, entry]);
    onChoose(entry);
  }

  async function remove({ id }: OwnFile<Content>) {
    await drawer.delete(id);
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
        onExport={() => void exportBuiltIn().catch((error) => setProblem(causeOf(error)))}
      />
      {saved.map((entry, index) => (
        <FileRow
          key={entry.id}
          group={group}
          name={names[index]!}
          details={'fault' in entry ? entry.fault : words.details(entry.content, entry.addedAt)}
          chosen={chosen?.id === entry.id}
          onChoose={entry.content && (() => onChoose(entry))}
          onExport={() =>
            entry.content ? save(entry.content) : downloadJson(words.damaged, entry.file)
          }
          onDelete={() => void remove(entry).catch(() => setProblem(words.notDeleted))}
        />
      ))}
      <ImportButton
        kind={drawer.kind}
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
