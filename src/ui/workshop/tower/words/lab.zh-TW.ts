import { RULEBOOK_BAND } from '../../../../lab/statistics';
import { LEVELS, NO_STORAGE, percent, WHEN } from '../../../../language/grammar.zh-TW';
import { BLOCKS_IN_BOX } from '../../../../physics/units';
import { ownFiles } from '../../../kit/words/own-files.zh-TW';
import { saves } from '../../../kit/words/saves.zh-TW';
import type { Words } from './lab';

const BAND_RANGE = `${RULEBOOK_BAND.low}–${RULEBOOK_BAND.high}`;
export const height = (count: number) =>
  count > BLOCKS_IN_BOX ? `${BLOCKS_IN_BOX}+` : String(count);

type Describe = Words['charts']['histogram']['describe'];
type Summary = Parameters<Describe>[0][number]['summary'];

function describing(chart: string, say: (summary: Summary) => string): Describe {
  return (series) =>
    series.length === 0
      ? `${chart}，執行試驗後才有內容。`
      : `${chart}。${series.map(({ name, summary }) => `${name}：${say(summary)}。`).join('')}`;
}

export const lab: Words = {
  cancel: '取消',
  percent,
  height,
  built: (towers) => `已疊 ${towers} 座塔`,
  sandbox: {
    tools: '即時的塔',
    stack: '自己疊',
    watch: '看示範',
    xRay: '透視',
    bump: '撞桌子',
    newTower: '重新疊',
    watching: (hand) => `模擬手：${LEVELS[hand]}`,
    practising: (tower) => `第 ${tower} 座練習塔`,
    bumped: '碰！',
    full: '全部都疊上去了！',
  },
  tools: { label: '工具', names: { trials: '試驗', tune: '調整高度', hand: '測量我的手' } },
  trials: {
    hand: '模擬手',
    towers: '塔數',
    seed: '亂數種子',
    rival: '比較對象',
    noRival: '不比較',
    run: '執行試驗',
    progress: (built, total) => `${built}/${total} 座塔`,
    about: '模擬手會一座接一座地疊，看看這個難度能疊多高。',
    verdict({ median: { value }, towers }) {
      if (value < RULEBOOK_BAND.low) return `${towers} 座塔，通常比規則書建議的矮。`;
      return `${towers} 座塔，通常${value > RULEBOOK_BAND.high ? '比規則書建議的高' : '和規則書建議的差不多高'}。`;
    },
    stopped: (built, total) => `疊了 ${total} 座中的 ${built} 座後停止。`,
    stale: '結果已過時：設定改過了。',
    summary: {
      label: '試驗摘要',
      preset: '難度',
      median: '高度中位數',
      spread: '八成倒在',
      inBand: `倒在 ${BAND_RANGE} 層`,
      range: (low, high) => `${low}–${high}`,
      interval: (low, high) => `(${low.replace('%', '')}–${high})`,
    },
    figures: {
      button: '表格',
      label: '數據表格',
      title: '圖表的數據',
      about: '占所有塔的比例，附 95% 信賴區間。沒有塔倒塌的高度不列出。',
      caption: (name, towers) => `${name}，${towers} 座塔`,
      height: '層數',
      fell: '在此倒塌',
      standing: '仍然站著',
      neverFell: `全部 ${BLOCKS_IN_BOX} 層`,
      notApplicable: '–',
    },
    csv: { button: 'CSV', label: '匯出 CSV', file: (preset) => `${preset} 試驗結果` },
  },
  charts: {
    band: '規則書',
    empty: '執行試驗後就會畫出圖表。',
    intervals: '附 95% 信賴區間',
    neverFell: height(BLOCKS_IN_BOX + 1),
    histogram: {
      title: '在各高度倒塌的塔',
      describe: describing(
        '高度直方圖',
        ({ median, inBand }) =>
          `中位數是 ${height(median.value)} 層，${percent(inBand.value)} 倒在 ${BAND_RANGE} 層`,
      ),
    },
    survival: {
      title: '在各高度仍站著的塔',
      describe: describing(
        '存活曲線',
        ({ p10, p90 }) => `到 ${height(p10)} 層時倒了一成，到 ${height(p90)} 層時倒了九成`,
      ),
    },
  },
  tune: {
    about:
      '告訴實驗室你希望塔能疊多高，它會調整晃動和桌面，直到達成為止。要為實際的玩家調整，請到「玩家」。',
    target: {
      name: '目標高度',
      about: `指中位數：到這一層時，有一半的塔已經倒了。規則書建議 ${BAND_RANGE} 層。`,
      value: (count) => `${count} 層`,
      end: height,
    },
    start: '開始調整',
    steps: [
      '模擬手用你的設定疊塔。',
      '實驗室把設定調難或調簡單，再試一次。',
      '你會看到哪些設定要改。在你接受之前，什麼都不會變。',
    ],
    tries: '目前的嘗試',
    probe: (tried, towers, median) =>
      `第 ${tried} 次：${towers} 座塔的中位數是 ${height(median)} 層`,
    reached: (median) => `找到了：另外疊一批塔，中位數是 ${height(median)} 層。`,
    outOfReach: (target, nearest) =>
      `中位數達不到 ${target} 層，最接近的是 ${height(nearest)} 層。請換一種模擬手，或修改積木。`,
    cancelled: '已取消調整，設定沒有任何改變。',
    setting: '設定',
    before: '調整前',
    after: '調整後',
    noChange: '目前的設定已經能達到這個高度。',
    stale: '調整開始後你又改了設定。請重新調整，把這些變更算進去。',
    adopt: '採用這些設定',
  },
  presets: {
    title: '難度',
    standing: { builtIn: '內建難度', saved: '已儲存的難度', unsaved: '未儲存的難度' },
    builtIn: '內建',
    yours: '自訂',
    none: '還沒有。拉動滑桿再按「儲存」，它就會出現在這裡和遊戲設置中。',
    drafts: '尚未儲存',
    draftOf: (shape, changedAt) => `${shape}，${WHEN.format(changedAt)}`,
    discard: (name) => `捨棄「${name}」`,
    ownVersionOf: (name) => `我的${name}`,
    setAside: (name) => `「${name}」尚未儲存，先留在難度清單裡。`,
    undo: '找回來',
    damaged: '損毀的難度',
    rename: (name) => `重新命名「${name}」`,
    newName: '新名稱',
    keepName: '使用這個名稱',
    duplicate: (name) => `複製「${name}」`,
    export: ownFiles.export,
    delete: ownFiles.delete,
    deleteForGood: '永久刪除',
    refused: `沒有任何變更：${NO_STORAGE}。`,
    import: '匯入檔案',
    badFile: saves.notImported,
  },
  save: {
    button: '儲存',
    title: '儲存這個難度',
    name: '名稱',
    about: '它會保存在這部裝置上，設置遊戲時可以選用。',
    taken: (other) =>
      `已經有同名的難度了。你可以取代它，或兩個都保留，並把這個命名為「${other}」。`,
    replace: '取代',
    keepBoth: '都保留',
    refused: `沒有儲存成功：${NO_STORAGE}。請改為下載檔案。`,
  },
  share: {
    button: '分享',
    title: '分享這個難度',
    download: '下載檔案',
    badLink: (cause) => `無法開啟連結裡的難度：${cause}。已改用「標準」。`,
  },
  play: { button: '來玩一局' },
};
