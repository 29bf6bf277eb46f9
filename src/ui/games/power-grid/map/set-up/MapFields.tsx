import { mapText } from '../../../../../files/map-writer';
import { ALDERMARK } from '../../../../../rules/power-grid/aldermark';
import type { GridMap, RegionId } from '../../../../../rules/power-grid/map';
import type { OwnFile } from '../../../../../storage/own-files';
import { savedMaps } from '../../../../../storage/saved-maps';
import { Option } from '../../../../kit/Option';
import type { OwnFieldsProps } from '../../../../kit/own-fields';
import { FileFold } from '../../../../kit/own-files/FileFold';
import { FileList, type FileKind } from '../../../../kit/own-files/FileList';
import { gridMapText } from '../../words/map';
import { RegionChoice } from './RegionChoice';

const { maps: text, openMoney: openMoneyText, place } = gridMapText;

const MAPS: FileKind<GridMap> = {
  drawer: savedMaps,
  template: () => ({ ...ALDERMARK, name: text.template }),
  textOf: mapText,
  words: { ...text, builtIn: place(ALDERMARK.name) },
};

/** What Power Grid adds to the set-up. */
export function MapFields({ seats, options, ownMap, onChange }: OwnFieldsProps) {
  const { map, regions = [], openMoney = false } = options;

  function chooseMap(entry: OwnFile<GridMap> | null) {
    ownMap.onChoose(entry);
    onChange({ openMoney, ...(entry?.content && { map: entry.content }) });
  }

  function chooseRegions(chosen: readonly RegionId[]) {
    onChange({ openMoney, ...(map && { map }), ...(chosen.length > 0 && { regions: chosen }) });
  }

  return (
    <div>
      <RegionChoice
        map={map ?? ALDERMARK}
        seats={seats.length}
        chosen={regions}
        onChange={chooseRegions}
      />
      <Option
        {...openMoneyText}
        on={openMoney}
        onChange={(on) => onChange({ ...options, openMoney: on })}
      />
      <FileFold title={text.title} chosen={map ? map.name || text.unnamed : MAPS.words.builtIn}>
        <FileList kind={MAPS} chosen={ownMap.chosen} onChoose={chooseMap} />
      </FileFold>
    </div>
  );
}
