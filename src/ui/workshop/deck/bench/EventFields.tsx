// An event is composed from the rules' vocabulary, from which all these fields are derived.

import { Plus, X } from 'lucide-react';
import { useId, useState } from 'react';
import { EVENT_PICTURES } from '../../../../rules/carbon/cards';
import {
  EFFECT_KINDS,
  EFFECTS,
  eventFault,
  MOST_EFFECTS,
  type EffectKind,
} from '../../../../rules/carbon/effects';
import { cardPicture } from '../../../games/carbon/cards/pictures';
import { useEdition } from '../../../games/carbon/edition';
import { cardText } from '../../../games/carbon/words/cards';
import { Button, IconButton } from '../../../kit/Button';
import { Picture } from '../../../kit/Card';
import { Dialog } from '../../../kit/Dialog';
import segment from '../../../kit/segment.module.css';
import type { DraftAction } from '../draft';
import { useEditor } from '../editor';
import { withAction, withEffect } from '../edits';
import { useTerms } from '../Face';
import { Faults } from '../Faults';
import { focusOn } from '../focus';
import { actionPreview } from '../preview';
import { editorText } from '../words/editor';
import { NumberField } from './fields';
import styles from './fields.module.css';

const text = editorText.events;

interface EventProps {
  readonly index: number;
}

const kindsOn = ({ effects }: DraftAction) =>
  EFFECT_KINDS.filter((kind) => effects?.[kind] !== undefined);

const firstAmount = (kind: EffectKind) => Math.min(2, EFFECTS[kind].most);

function EffectDialog({ index, onClose }: EventProps & { readonly onClose: () => void }) {
  const { draft, edit } = useEditor();
  const { words, shape } = useEdition();
  const terms = useTerms();
  const row = draft.actions[index]!;
  const present = kindsOn(row);

  function fits(added: EffectKind): boolean {
    const effects = [...present, added].map((kind) => ({ kind, amount: 1 }));
    return eventFault(effects)?.fault !== 'two-targets';
  }

  function sample(kind: EffectKind): string {
    const card = actionPreview({ card: row.card, effects: { [kind]: firstAmount(kind) } });
    return cardText.rules(card, terms, words);
  }

  function add(kind: EffectKind) {
    focusOn({ field: kind }, () => {
      onClose();
      edit(withEffect(draft, index, kind, firstAmount(kind)));
    });
  }

  return (
    <Dialog title={text.add} wide onClose={onClose}>
      <p>{text.about(MOST_EFFECTS)}</p>
      <ul className={styles.vocabulary}>
        {EFFECT_KINDS.filter((kind) => !present.includes(kind)).map((kind) => (
          <li key={kind}>
            <Button aria-disabled={!fits(kind)} onClick={() => fits(kind) && add(kind)}>
              {text.effects(shape)[kind]}
              <small>{fits(kind) ? sample(kind) : text.otherTarget}</small>
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function EffectField({ index, kind }: EventProps & { readonly kind: EffectKind }) {
  const { draft, edit } = useEditor();
  const label = text.effects(useEdition().shape)[kind];
  const path = ['actions', index, 'effects', kind];
  const hasFigure = EFFECTS[kind].most > 1;
  const remove = () => focusOn({ field: 'effects' }, () => edit(withEffect(draft, index, kind)));
  return (
    <div className={styles.effect}>
      {hasFigure ? (
        <NumberField
          label={label}
          path={path}
          limits={EFFECTS[kind]}
          value={draft.actions[index]!.effects![kind]!}
          change={(amount) => withEffect(draft, index, kind, amount)}
        />
      ) : (
        <b tabIndex={-1} data-field={kind}>
          {label}
        </b>
      )}
      <IconButton label={text.remove(label)} icon={X} onClick={remove} />
      {!hasFigure && <Faults path={path} />}
    </div>
  );
}

function PictureChoice({ index }: EventProps) {
  const { draft, edit } = useEditor();
  const group = useId();
  return (
    <fieldset>
      <legend className={styles.legend}>{text.picture}</legend>
      <div className={styles.pictures}>
        {EVENT_PICTURES.map((card) => (
          <label key={card}>
            <Picture src={cardPicture(actionPreview({ card }))} />
            <input
              type="radio"
              className={segment.radio}
              name={group}
              aria-label={cardText.events[card]}
              checked={card === draft.actions[index]!.card}
              onChange={() => edit(withAction(draft, index, { card }))}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function EventFields({ index }: EventProps) {
  const { draft } = useEditor();
  const [choosing, setChoosing] = useState(false);
  const kinds = kindsOn(draft.actions[index]!);
  return (
    <>
      <fieldset className={styles.list}>
        <legend className={styles.legend}>{text.title}</legend>
        {kinds.map((kind) => (
          <EffectField key={kind} index={index} kind={kind} />
        ))}
        <Faults path={['actions', index, 'effects']} />
        {kinds.length < MOST_EFFECTS && (
          <Button icon={Plus} data-field="effects" onClick={() => setChoosing(true)}>
            {text.add}
          </Button>
        )}
      </fieldset>
      <PictureChoice index={index} />
      {choosing && <EffectDialog index={index} onClose={() => setChoosing(false)} />}
    </>
  );
}
