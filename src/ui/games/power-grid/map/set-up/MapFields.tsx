import type { GridChoices } from '../../../../../games/power-grid/game';
import { ALDERMARK } from '../../../../../rules/power-grid/aldermark';
import type { GridMap } from '../../../../../rules/power-grid/map';
import type { FieldsProps } from '../../../../kit/box';
import { Option } from '../../../../kit/Option';
import { FileChoice } from '../../../../kit/own-files/FileChoice';
import { gridMapText as text } from '../../words/map';
import { RegionChoice } from './RegionChoice';

/** What Power Grid adds to the set-up. */
export function MapFields({ seats, choices, file, onChange }: FieldsProps<GridChoices, GridMap>) {
  const { regions = [], openMoney = false } = choices;
  return (
    <>
      <RegionChoice
        map={file.chosen?.content ?? ALDERMARK}
        seats={seats.length}
        chosen={regions}
        onChange={(ticked) =>
          onChange({ openMoney, ...(ticked.length > 0 && { regions: ticked }) })
        }
      />
      <Option
        {...text.openMoney}
        on={openMoney}
        onChange={(on) => onChange({ ...choices, openMoney: on })}
      />
      <FileChoice {...file} words={{ ...text.maps, builtIn: text.place(ALDERMARK.name) }} />
    </>
  );
}
