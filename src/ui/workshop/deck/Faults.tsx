import type { DeckFileFault } from '../../../games/carbon/deck-faults';
import type { KeyPath } from '../../../input/input-error';
import styles from './DeckEditor.module.css';
import { useEditor } from './editor';
import { editorText } from './words/editor';

/** The faults of the value at `path`, and of all that lies within it. */
export function faultsWithin(faults: readonly DeckFileFault[], path: KeyPath): DeckFileFault[] {
  return faults.filter((fault) => path.every((key, depth) => fault.path[depth] === key));
}

export function Fault({ id, cause }: { readonly id?: string; readonly cause: string }) {
  return (
    <p id={id} className={styles.fault} tabIndex={-1} data-fault>
      {cause.charAt(0).toUpperCase() + cause.slice(1)}
    </p>
  );
}

/** The file's own cause names the missing fuel by its id, which the editor never shows. */
const causeOf = ({ fault, cause }: DeckFileFault) =>
  fault === 'no-fuel' ? editorText.fields.noFuel : cause;

/** Those of a list, a card or its effects as a whole, which no one field stands for. */
export function Faults({ path }: { readonly path: KeyPath }) {
  const { faults, warnings } = useEditor();
  return faultsWithin([...faults, ...warnings], path)
    .filter((fault) => fault.path.length === path.length)
    .map(causeOf)
    .map((cause) => <Fault key={cause} cause={cause} />);
}
