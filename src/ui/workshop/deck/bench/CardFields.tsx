import { CITY_FIGURE, LONGEST_CARD_NAME, sourceOfRow } from '../../../../games/carbon/deck-rows';
import { figuresOf, PLANT_FIGURES, type Figure } from '../../../../games/carbon/plant-figures';
import type { EnergySource } from '../../../../rules/carbon/cards';
import { useEdition } from '../../../games/carbon/edition';
import { cardText } from '../../../games/carbon/words/cards';
import { Option } from '../../../kit/Option';
import { isEvent, readBacks } from '../draft';
import { useEditor } from '../editor';
import { withAction, withCity, withFigure } from '../edits';
import { useTerms } from '../Face';
import { Faults } from '../Faults';
import { actionPreview } from '../preview';
import { editorText } from '../words/editor';
import { EventFields } from './EventFields';
import { NumberField, TextField } from './fields';
import styles from './fields.module.css';

const text = editorText.fields;

interface RowProps {
  readonly index: number;
}

function PlantFields({ index, source }: RowProps & { readonly source: EnergySource }) {
  const { draft } = useEditor();
  const inForce = figuresOf(useTerms(), source);
  const limits = PLANT_FIGURES[source];
  const labels = text.figures(source, useEdition().shape);
  return (
    <div className={styles.list}>
      {(Object.keys(limits) as Figure[]).map((figure) => (
        <NumberField
          key={figure}
          label={labels[figure]}
          path={['actions', index, figure]}
          limits={limits[figure]!}
          value={draft.actions[index]![figure] ?? inForce[figure]!}
          change={(value) => withFigure(draft, index, figure, value)}
        />
      ))}
    </div>
  );
}

function BacksField({ index, of }: RowProps & { readonly of: 'backs' | 'markedBacks' }) {
  const { draft } = useEditor();
  function change(typed: string) {
    const backs = readBacks(typed);
    const isLeftOut = of === 'markedBacks' && backs.length === 0;
    return withAction(draft, index, { [of]: isLeftOut ? undefined : backs });
  }
  return (
    <TextField
      label={text[of]}
      path={['actions', index, of]}
      value={draft.actions[index]![of]?.join('') ?? ''}
      change={change}
      inputMode="numeric"
    />
  );
}

export function ActionFields({ index }: RowProps) {
  const { draft, format } = useEditor();
  const { words } = useEdition();
  const row = draft.actions[index]!;
  const source = sourceOfRow(row);
  return (
    <>
      <Faults path={['actions', index, 'card']} />
      <TextField
        label={text.name}
        path={['actions', index, 'name']}
        value={row.name ?? ''}
        // With no name of its own, a card has the usual one in each language.
        change={(name) => withAction(draft, index, { name: name || undefined })}
        placeholder={cardText.name(actionPreview({ card: row.card }), words)}
        maxLength={LONGEST_CARD_NAME}
        dir="auto"
      />
      <div className={styles.pair}>
        <BacksField index={index} of="backs" />
        {format.marksActions && <BacksField index={index} of="markedBacks" />}
      </div>
      {source && <PlantFields index={index} source={source} />}
      {isEvent(row) && <EventFields index={index} />}
    </>
  );
}

export function CityFields({ index }: RowProps) {
  const { draft, edit } = useEditor();
  const city = draft.cities[index]!;
  return (
    <>
      <TextField
        label={text.name}
        path={['cities', index, 'name']}
        value={city.name}
        change={(name) => withCity(draft, index, { name })}
        maxLength={LONGEST_CARD_NAME}
        dir="auto"
      />
      {(['demand', 'stars'] as const).map((figure) => (
        <NumberField
          key={figure}
          label={text[figure]}
          path={['cities', index, figure]}
          limits={CITY_FIGURE}
          value={city[figure]}
          change={(value) => withCity(draft, index, { [figure]: value })}
        />
      ))}
      <Option
        {...text.marked}
        on={city.marked}
        onChange={(marked) => edit(withCity(draft, index, { marked }))}
      />
    </>
  );
}
