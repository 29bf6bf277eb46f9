import type { Origin } from '../../../../rules/power-play/state';
import type { Condition, Effect, Measure, Target } from '../../../../rules/power-play/vocabulary';
import type { Words } from './cards';

export const PLAY_NAMES: Readonly<Record<Origin['source'], string>> = {
  linemen: '線路工班',
  glowborn: '輝光族',
  jammers: '蓋台幫',
  magpies: '喜鵲幫',
  'scrap-market': '廢料市集',
  ashfields: '灰燼原',
  switchyard: '開關場',
  'cooling-pond': '冷卻池',
  'radio-mast': '電波塔',
  'copper-yard': '銅料場',
  apprentice: '學徒',
  'pole-climber': '爬桿手',
  surveyor: '測量員',
  'wash-crew': '除汙隊',
  foreman: '領班',
  'bucket-truck': '高空作業車',
  'string-the-line': '架設線路',
  'relight-the-block': '點亮街區',
  'restart-the-turbine': '重啟渦輪',
  'hard-hats': '安全帽',
  lockout: '斷電上鎖',
  overtime: '加班',
  'ash-walker': '踏灰者',
  'rod-bearer': '持棒者',
  basker: '沐光者',
  'wall-breaker': '破牆者',
  'slag-giant': '熔渣巨人',
  'core-mother': '爐心之母',
  'seed-the-ground': '播下光種',
  'show-of-force': '展示武力',
  'vent-the-core': '爐心洩壓',
  'hot-blood': '灼熱之血',
  rampage: '橫衝直撞',
  listener: '監聽員',
  heckler: '叫囂者',
  'mast-guard': '守塔人',
  'siren-van': '警報車',
  saboteur: '破壞者',
  'night-voice': '深夜之聲',
  'own-the-airwaves': '霸占頻道',
  'dead-air': '全面靜默',
  jam: '蓋台',
  'false-orders': '假傳命令',
  feedback: '回授尖嘯',
  'decoy-signal': '誘餌訊號',
  pickpocket: '扒手',
  runner: '跑腿',
  fence: '銷贓客',
  'wire-stripper': '剝線手',
  recruiter: '挖角客',
  'copper-queen': '紅銅女王',
  'the-big-score': '幹一票大的',
  'feather-the-nest': '銜寶築巢',
  'slip-away': '溜之大吉',
  toll: '過路費',
  bribe: '收買',
  'feral-dogs': '野狗群',
  'arc-hound': '電弧獵犬',
  'rogue-drone': '失控無人機',
  'cinder-bear': '餘燼熊',
  'cable-worm': '電纜蟲',
  'rat-king': '鼠王',
  'rust-moths': '鏽蛾',
  'pylon-spider': '電塔蜘蛛',
  'hot-wind': '輻射風',
  'clean-rain': '淨雨',
  'rat-swarm': '鼠患',
  'relief-convoy': '救援車隊',
  'bread-riot': '搶糧暴動',
  looters: '趁火打劫',
  'ground-fault': '接地故障',
  'dust-storm': '沙塵暴',
  'cold-snap': '寒流',
  'stray-current': '雜散電流',
  rat: '老鼠',
};

const PLAY_TYPES = {
  agent: '幹員',
  quest: '任務',
  'power-play': '奇招',
  creature: '生物',
  token: '生物標記',
  event: '事件',
};

const PLAY_PIECES = {
  'own-agent': { one: '一名己方幹員', all: '每名己方幹員' },
  'rival-agent': { one: '一名對手幹員', all: '每名對手幹員' },
  agent: { one: '一名幹員', all: '每名幹員' },
  creature: { one: '一隻生物', all: '每隻生物' },
  enemy: { one: '一個敵人', all: '每個敵人' },
  'rival-quest': { one: '一項對手任務', all: '每項對手任務' },
};

const PLAY_PLACES = { here: '此地', chosen: '任一地點', everywhere: '每個地點' };

const PLAY_MEASURES: Readonly<Record<Measure, (least: number) => string>> = {
  'agents-here': (least) => `你在此地有至少 ${least} 名幹員`,
  'power-here': (least) => `你在此地的戰力至少為 ${least}`,
  'lead-here': (least) => (least === 1 ? '你在此地的戰力最高' : `你在此地的戰力領先至少 ${least}`),
  'influence-here': (least) => `你在此地有至少 ${least} 點影響力`,
  'radiation-here': (least) => `此地有至少 ${least} 點輻射`,
  'locations-led': (least) => `你在至少 ${least} 個地點戰力最高`,
  'stolen-agents': (least) => `你場上有至少 ${least} 名偷來的幹員`,
  'kills-this-round': (least) => `你本輪消滅了至少 ${least} 個敵人`,
  'power-plays-scrapped': (least) => `你的廢料堆有至少 ${least} 張奇招`,
};

export const withSign = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

function playTarget(target: Target): string {
  if (target === 'defender') return '該幹員';
  const { pick, of, where, maxPower } = target;
  const range = { here: '此地', adjacent: '相鄰地點', anywhere: '' }[where];
  const limit = maxPower === undefined ? '' : `戰力不超過 ${maxPower} `;
  return `${range}${limit}${range || limit ? '的' : ''}${PLAY_PIECES[of][pick]}`;
}

function playClause(effect: Effect, wild: boolean): string {
  switch (effect.do) {
    case 'draw':
      return `抽 ${effect.count} 張牌`;
    case 'discard':
      return {
        you: '棄 1 張牌',
        rivals: '每位對手隨機棄 1 張牌',
        'most-points': '分數最多的玩家隨機棄 1 張牌',
      }[effect.who];
    case 'steal':
      return `隨機偷走${effect.from === 'actor' ? '該' : '一位'}對手的 1 張手牌`;
    case 'salvage':
      return `從${effect.from === 'own' ? '你' : '對手'}的廢料堆拿 1 張${PLAY_TYPES[effect.type]}`;
    case 'score':
      return `${effect.who === 'you' ? '' : '分數最少的玩家'}得 1 分`;
    case 'influence':
      return `在${PLAY_PLACES[effect.at]}獲得 1 點影響力`;
    case 'undermine':
      return `主宰${PLAY_PLACES[effect.at]}的${wild ? '玩家' : '對手'}失去 1 點影響力`;
    case 'irradiate':
      return `在${PLAY_PLACES[effect.at]}增加 1 點輻射`;
    case 'cleanse':
      return `清除${PLAY_PLACES[effect.at]}的所有輻射`;
    case 'spawn':
      return `在${PLAY_PLACES[effect.at]}的空位放一隻「老鼠」`;
    case 'kill': {
      const isQuest = effect.target !== 'defender' && effect.target.of === 'rival-quest';
      return `${isQuest ? '摧毀' : '消滅'}${playTarget(effect.target)}`;
    }
    case 'retreat':
      return `讓${playTarget(effect.target)}撤退回擁有者手中`;
    case 'seize':
      return `接管${playTarget(effect.target)}`;
    case 'move':
      return `將${playTarget(effect.target)}移到相鄰地點`;
    case 'boost':
      return `${playTarget(effect.target)}本輪戰力 ${withSign(effect.power)}`;
    case 'cancel':
      return '將其取消';
  }
}

const playClauses = (effects: readonly Effect[], wild = false) =>
  effects.map((effect) => playClause(effect, wild)).join('，然後');

const playCondition = ({ measure, atLeast }: Condition) => PLAY_MEASURES[measure](atLeast);

export const playCards: Words = {
  name: (source) => PLAY_NAMES[source],
  types: PLAY_TYPES,
  factions: {
    linemen: { style: '一心想讓電網復活的工班。他們靠任務得分，還能把任務再做一次。' },
    glowborn: { style: '留在反應爐旁的人。他們出手很重，還讓別人腳下的土地充滿輻射。' },
    jammers: { style: '地下電台的海盜。他們用奇招打亂別人的計畫，用過的還能再用。' },
    magpies: { style: '偷銅線的賊。單打獨鬥很弱，全靠從你那裡拿走的東西作戰。' },
  },
  wilds: '荒野',
  labels: {
    freePlay: '免費出牌',
    onDeploy: '部署',
    atRoundEnd: '輪末',
    objective: '目標',
    reward: '獎勵',
    lure: '地點',
  },
  labelled: (label) => `${label}：`,
  freePlay: '不消耗行動。',
  charge: (power) => `攻擊時戰力 ${withSign(power)}。`,
  bonus({ power, per }) {
    const each = {
      ally: '一名其他己方幹員',
      'own-quest': '一項己方任務',
      radiation: '一點輻射',
      'stolen-agent': '一名你偷來的其他幹員',
    }[per];
    return `此地每有${each}，戰力 ${withSign(power)}。`;
  },
  lure(lure) {
    const pull = {
      'most-agents': '幹員最多',
      'fewest-agents': '幹員最少',
      'most-influence': '影響力最高',
      'least-influence': '影響力最低',
      'most-power': '戰力最高',
      'most-radiation': '輻射最多',
    }[lure];
    return `${pull}處。`;
  },
  stipulation: (when) =>
    ({
      'your-turn': '在你的回合',
      'your-agent-attacked': '你的幹員受到攻擊時',
      'rival-deploys': '對手在你的幹員旁部署幹員時',
      'rival-power-play': '對手打出奇招時',
    })[when],
  condition: (condition) => `${playCondition(condition)}。`,
  effects: (effects, wild) => `${playClauses(effects, wild)}。`,
  provided: (condition, effects) => `若${playCondition(condition)}，${playClauses(effects)}。`,
  ability(ability) {
    if (ability === 'shielded') return '輻射不會降低你的幹員的戰力。';
    return `${ability.discards ? '棄 1 張牌，然後' : ''}${playClauses(ability.effects)}。`;
  },
  describe: (name, type, power, rules) =>
    `「${name}」。${type}${power === null ? '' : `，戰力 ${power}`}。${rules.join('')}`,
  back: (faction) => `一張蓋著的${faction ? PLAY_NAMES[faction] : '遭遇'}牌`,
};
