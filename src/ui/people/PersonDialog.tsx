import { useId, useState, type SubmitEvent } from 'react';
import { COLOURS, SYMBOLS, type Look } from '../../match/look';
import { addPerson, blankProfile, editPerson } from '../../storage/people/people';
import { isBlank, isSameName, type Person, type Profile } from '../../storage/people/person';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Badge } from '../kit/SeatBadge';
import segment from '../kit/segment.module.css';
import { HeadStartField, StackingField } from './HelpFields';
import { MergeOrDelete } from './MergeOrDelete';
import styles from './PersonDialog.module.css';
import { LONGEST_TYPED_NAME, usePeople } from './use-people';
import { helpText } from './words/help';
import { peopleText } from './words/people';

const text = peopleText.person;

interface LookChoiceProps<Part extends keyof Look> {
  readonly part: Part;
  readonly choices: readonly Look[Part][];
  readonly names: Readonly<Record<Look[Part], string>>;
  readonly look: Look;
  readonly onChange: (look: Look) => void;
}

/** Each choice is shown as the badge that it would make. */
function LookChoice<Part extends keyof Look>(props: LookChoiceProps<Part>) {
  const { part, choices, names, look, onChange } = props;
  const group = useId();
  return (
    <fieldset className={styles.looks}>
      <legend>{text[part]}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <Badge look={{ ...look, [part]: choice }} />
          <input
            type="radio"
            className={segment.radio}
            name={group}
            aria-label={names[choice]}
            checked={look[part] === choice}
            onChange={() => onChange({ ...look, [part]: choice })}
          />
        </label>
      ))}
    </fieldset>
  );
}

interface PersonDialogProps {
  /** `undefined` for someone new. */
  readonly person: Person | undefined;
  /** After a change, it is told whether storage took it. */
  readonly onClose: (stored?: boolean) => void;
}

export function PersonDialog({ person, onClose }: PersonDialogProps) {
  const { people, nameOf } = usePeople();
  const [profile, setProfile] = useState<Profile>(() => person ?? blankProfile());
  const [fault, setFault] = useState('');
  const { name, look, help } = profile;
  const change = (changes: Partial<Profile>) => setProfile({ ...profile, ...changes });
  const lookChoice = { look, onChange: (chosen: Look) => change({ look: chosen }) };
  const helpChoice = { help, onChange: (chosen: Profile['help']) => change({ help: chosen }) };

  function save(event: SubmitEvent) {
    event.preventDefault();
    // React would pass it on to a set-up form from which the people were opened.
    event.stopPropagation();
    const isRenamed = !person || !isSameName(person.name, name);
    const namesake = isRenamed && people.find((other) => isSameName(other.name, name));
    if (isBlank(name)) setFault(text.nameless);
    else if (namesake) setFault(text.nameTaken(nameOf(namesake)));
    else onClose(person ? editPerson(person.id, profile) : addPerson(profile));
  }

  return (
    <Dialog title={person ? nameOf(person) : peopleText.newPerson} onClose={() => onClose()}>
      <form className={styles.form} onSubmit={save}>
        <div className={styles.name}>
          <Badge look={look} />
          <input
            aria-label={text.name}
            placeholder={text.name}
            maxLength={LONGEST_TYPED_NAME}
            autoComplete="off"
            data-autofocus={person ? undefined : ''}
            value={name}
            onChange={({ target }) => {
              change({ name: target.value });
              setFault('');
            }}
          />
        </div>
        {fault && <p role="alert">{fault}</p>}
        <LookChoice part="colour" choices={COLOURS} names={text.colours} {...lookChoice} />
        <LookChoice part="symbol" choices={SYMBOLS} names={text.symbols} {...lookChoice} />
        <fieldset className={styles.row}>
          <legend>{text.help}</legend>
          <StackingField label={helpText.title} {...helpChoice} />
          <HeadStartField label={helpText.headStart} {...helpChoice} />
        </fieldset>
        <small>{text.learnt(person?.releases.length ?? 0)}</small>
        <Button type="submit" tone="primary">
          {text.save}
        </Button>
        {person && <MergeOrDelete person={person} onDone={onClose} />}
      </form>
    </Dialog>
  );
}
