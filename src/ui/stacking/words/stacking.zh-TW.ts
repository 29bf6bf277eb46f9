import { BLOCKS, chance, percent } from '../../../language/grammar.zh-TW';
import type { Offset } from '../tower-report';
import type { Words } from './stacking';

const FACES = { flat: '平放', upright: '直立' };
const VERDICTS = { steadier: '更穩了', same: '沒有影響', worse: '更危險了' };

const jointName = (joint: number) =>
  joint === 0 ? '桌面處' : `第 ${joint} 層與第 ${joint + 1} 層之間`;

function way({ right, near }: Offset): string {
  const along = (share: number, more: string, less: string) =>
    Math.abs(share) < 2 ? [] : [`偏${share > 0 ? more : less} ${Math.abs(share)}%`];
  return [...along(right, '右', '左'), ...along(near, '近側', '遠側')].join('、');
}

export const stacking: Words = {
  stage: '塔',
  blocks: (count, shape) => `${count} 個${BLOCKS[shape]}`,
  height: (count, shape) => (count === 0 ? `還沒有${BLOCKS[shape]}` : `${count} 層高`),
  risk: (risk) => `風險 ${chance(risk)}`,
  thisBlock: (shape) => `這個${BLOCKS[shape]}`,
  nextBlock: (shape) => `你的下一個${BLOCKS[shape]}`,
  afterIt: (rival) => (rival ? `接著是${rival}` : '再下一個'),
  odds: ({ now, next }, rival) =>
    `風險 ${chance(now)}，${rival ? `接著${rival}` : '再下一個'}是 ${chance(next)}。`,
  effect: {
    verdict: ({ verdict }, shape) => `上一個${BLOCKS[shape]}：${VERDICTS[verdict]}`,
    size: ({ measure, actual, centred }) =>
      measure === 'risk'
        ? `風險 ${chance(actual)}，放正中央則是 ${chance(centred)}`
        : `餘裕比放正中央${actual > centred ? '多' : '少'}了寬度的 ${percent(Math.abs(actual - centred))}`,
  },
  marks: {
    weakest: '最弱處',
    steady: '放這裡最穩',
    left: '向左傾',
    right: '向右傾',
    near: '向近側傾',
    far: '向遠側傾',
  },
  assisted: {
    question: (name) => (name ? `${name}，要放哪裡？` : '要放哪裡？'),
    whichWayUp: '擺法',
    faces: FACES,
    spots: { steady: '扶正', middle: '正中', nasty: '設陷阱' },
    after: (risk, rival) => `${rival ?? '下一個'}：${chance(risk)}`,
  },
  report: ({ top, lean, weakestJoint, steady }, shape) =>
    `最上面的${BLOCKS[shape]}${way(top) ? `比下面那個${way(top)}` : '正對著下面那個'}。塔身${way(lean) || '筆直'}，最弱的地方在${jointName(weakestJoint)}。要讓它更穩，請瞄準${way(steady) ? `${way(steady)} 處` : '正中央'}。`,
  aim: (offset, face) =>
    `${way(offset) ? `瞄準處${way(offset)}` : '瞄準正中央'}${face ? `，${FACES[face]}` : ''}。`,
  hand: '疊塔操作',
  handKeys:
    '每按一下方向鍵，移動寬度的 2%；加按 Shift 則是 10%。按住空白鍵下降，聽到碰撞聲就放開。按 Esc 可再抬起。',
  topView: '塔頂與手中之物的俯視圖',
  sideView: '塔的側視圖',
  gap: '間距',
  secondsLeft: (left) => `剩 ${left} 秒`,
  lower: '按住下降',
  turnLeft: '逆時針旋轉',
  turnRight: '順時針旋轉',
  flip: '翻面',
  hints: {
    hovering: '瞄準後，趁圓點在綠區時下降。',
    slipped: '按住下降，碰到塔再放開。',
    lowering: '繼續按住，直到碰到塔。',
    touching: '放手！',
    settling: '等它停穩……',
  },
  mouseGuide: '在圈內瞄準並按住，滾輪可旋轉。',
  keyGuide: [
    { keys: ['方向鍵'], does: '瞄準' },
    { keys: ['空白鍵'], does: '下降' },
    { keys: ['Esc'], does: '抬起' },
    { keys: ['Q', 'E'], does: '旋轉' },
    { keys: ['F'], does: '翻面' },
    { keys: ['A', 'D'], does: '環視' },
  ],
  gestureGuide: ['拖曳塔：瞄準', '拖曳旁邊：環視', '滑出按鈕：抬起'],
  xRay: {
    title: '負重・餘裕',
    key: '每個接觸面承受幾個積木，以及它們的重心離邊緣多遠。',
    joints: '各接觸面的負重與餘裕，由桌面往上',
    joint: (load, margin, weakest) =>
      `${load} · ${percent(margin).replace('-', '−')}${weakest ? ' 最弱' : ''}`,
  },
  graphics: {
    working: '3D 畫面剛才中斷，現在已恢復。遊戲不受影響。',
    lost: '3D 畫面中斷了。恢復之前，遊戲會以平面圖繼續。',
    missing: '這個瀏覽器不支援 WebGL，所以用平面圖顯示塔。',
  },
  dismiss: '知道了',
  rerun: { watch: '再看一次', lastFall: '重看上次倒塌', title: '慢動作', stop: '停止觀看' },
  collapse: {
    title: ({ cause, height }) =>
      cause === 'missed' ? `第 ${height} 層掉下來了` : `塔在第 ${height} 層倒塌了`,
    reason({ cause, joint }, shape) {
      const where = jointName(joint);
      return {
        missed: `新的${BLOCKS[shape]}沒有留在塔頂。`,
        overbalanced:
          joint === 0 ? '塔的重心超出了最底層的邊緣。' : `第 ${joint} 層上方的重心超出了它的邊緣。`,
        leaned: `塔在軟桌面上越來越斜，最後從${where}斷開。`,
        knocked: `新的${BLOCKS[shape]}撞到了塔，塔從${where}斷開。`,
        bumped: `桌子被撞了一下，塔從${where}斷開。`,
      }[cause];
    },
    continue: '繼續',
  },
};
