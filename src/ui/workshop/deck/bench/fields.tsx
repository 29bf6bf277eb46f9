// The fields of a card. Each says what is wrong with its own value, and `change` gives the draft
// that another value would make.

import { Minus, Plus } from 'lucide-react';
import { useId, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import type { KeyPath } from '../../../../input/input-error';
import { IconButton } from '../../../kit/Button';
import { readFigure, type Draft, type Typed } from '../draft';
import { useEditor } from '../editor';
import { Fault, faultsWithin } from '../Faults';
import { nearest, type Limits } from '../preview';
import { editorText } from '../words/editor';
import styles from './fields.module.css';

const text = editorText.fields;

interface FieldProps<Value> {
  readonly label: string;
  /** Of its value in the file. */
  readonly path: KeyPath;
  readonly value: Value;
  readonly change: (value: Value) => Draft;
}

interface TextFieldProps extends FieldProps<string>, Omit<ComponentProps<'input'>, 'value'> {
  /** Said in place of the file's own cause. */
  readonly cause?: string | undefined;
  readonly before?: ReactNode;
  readonly after?: ReactNode;
}

export function TextField(props: TextFieldProps) {
  const { label, path, change, cause, before, after, className = styles.field, ...input } = props;
  const { faults, edit } = useEditor();
  const [id, faultId] = [useId(), useId()];
  const [fault] = faultsWithin(faults, path);
  return (
    <div className={className}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.control}>
        {before}
        <input
          id={id}
          data-field={path.at(-1)}
          autoComplete="off"
          enterKeyHint="next"
          spellCheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          onChange={({ target }) => edit(change(target.value), path.join())}
          {...input}
        />
        {after}
      </div>
      {fault && <Fault id={faultId} cause={cause ?? fault.cause} />}
    </div>
  );
}

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

interface NumberFieldProps extends FieldProps<Typed> {
  readonly limits: Limits;
}

/** Its label is beside it. Tab passes its buttons by, as the arrow keys do their work. */
export function NumberField({ label, path, value, change, limits }: NumberFieldProps) {
  const { edit } = useEditor();
  const { least = 1, most } = limits;
  const figure = typeof value === 'number' ? value : undefined;
  const step = (by: number) =>
    edit(change(nearest(figure === undefined ? value : figure + by, limits)));

  function onKeyDown(event: KeyboardEvent) {
    const by = ARROW_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  }

  return (
    <TextField
      className={styles.number}
      label={label}
      path={path}
      value={String(value)}
      change={(typed) => change(readFigure(typed))}
      cause={figure === undefined ? text.enterNumber(least, most) : undefined}
      role="spinbutton"
      inputMode="numeric"
      maxLength={4}
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={figure}
      onFocus={({ target }) => target.select()}
      onKeyDown={onKeyDown}
      before={
        <IconButton label={text.less(label)} icon={Minus} tabIndex={-1} onClick={() => step(-1)} />
      }
      after={
        <IconButton label={text.more(label)} icon={Plus} tabIndex={-1} onClick={() => step(1)} />
      }
    />
  );
}
