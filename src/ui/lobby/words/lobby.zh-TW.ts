import type { Words } from './lobby';

const LIST = new Intl.ListFormat('zh-TW');
const DAY = new Intl.DateTimeFormat('zh-TW', { day: 'numeric', month: 'long' });

export const lobby: Words = {
  open: {
    title: '開房間',
    about: '每個人用自己的裝置玩。用連結或代碼加入，只要輸入名字。',
    seats: (people, bots) =>
      people === 0
        ? '房間至少要有一個真人座位'
        : `${people} 個真人座位${bots === 0 ? '' : `，${bots} 個電腦`}`,
    offer: (bot) => ({ name: `把${bot}的座位留給真人`, about: '沒有人坐的話，由熟手電腦補上。' }),
    hints: { name: '允許提示', about: '每個人都可以問高手會怎麼走。' },
    open: '建立房間',
  },
  join: {
    code: '房間代碼',
    join: '加入',
    type: '輸入代碼',
    toOpen: '想自己開房間，請選「新遊戲」，再選「各用各的裝置玩」。',
  },
  terms: {
    quick: '快速遊戲',
    tower: (preset) => `難度：${preset}`,
    hints: '可用提示',
    noHints: '不可用提示',
    watchers: (screens) => `${screens} 個畫面在觀看`,
  },
  seats: {
    title: '座位',
    you: '你',
    here: '已到',
    away: '不在',
    freeSeat: '空位',
    free: '沒有人坐就由電腦補上',
    starts: '先手',
    helped: '有輔助',
    standUp: '讓出我的座位',
    freeOf: (name) => `空出${name}的座位`,
  },
  sit: {
    name: '你的名字',
    sit: '入座',
    as: (name) => `以${name}入座`,
    seat: '你的座位',
    numbered: (seat) => `${seat + 1} 號座位`,
  },
  start: (free) => (free === 0 ? '開始遊戲' : `現在開始，由 ${free} 個電腦補位`),
  waiting: '你已經入座。遊戲開始後，其他人就不能再入座。',
  allSeated: '座位都有人了，任何一位玩家都可以開始遊戲。',
  full: '座位都有人了，你仍然可以觀看。',
  beScreen: '當作共用畫面',
  openScreen: '在新分頁開共用畫面',
  aboutScreen:
    '這是共用畫面，只顯示桌面和塔，不顯示任何人的手牌。任何一位玩家都可以從自己的裝置開始遊戲。',
  playHere: '在這個畫面玩',
  joinAsAnother: '以另一個人加入',
  notKept: '這個瀏覽器無法記住你的座位。請選「搬移座位」並保存連結，否則關掉分頁就會失去座位。',
  staleLink: '這個私人連結在房間裡沒有座位。連結可能不完整，或座位已經讓出。',
  late: {
    title: '遊戲已經開始',
    about: '座位已經固定。如果其中一個是你的，請在原來的裝置上按「暫停」，再選「搬移座位」。',
    watch: '觀看',
  },
  links: {
    invite: '邀請其他人',
    inviteWatchers: '邀請別人觀看',
    ofRoom: (code) => `房間 ${code}`,
    invitation: '房間連結',
    qr: '連結的 QR 碼',
    copy: '複製',
    copied: '已複製。',
    copyByHand: '這個瀏覽器不允許自動複製。連結已經選取，請自行複製。',
    otherAddress: '打不開的話，換一個網址試試',
    toJoin: (address) => `也可以請他們前往 ${address}，在「加入房間」輸入代碼。`,
    expiry: (days) => `房間 ${days} 天沒有人進來就會刪除。`,
    onlyHere: {
      title: '其他裝置還連不到這個房間',
      about:
        '請讓這部電腦連上同一個網路，停止伺服器，再用下面任一種方式重新啟動。房間會保留，QR 碼會出現在這裡。',
    },
    move: '搬移座位',
    aboutMoving:
      '在你的另一部裝置上開啟它，座位就會搬過去，這裡則會關閉。請不要給別人：拿到的人可以看你的手牌，也可以替你行動。',
    private: '座位的私人連結',
  },
  shelf: {
    title: '你的房間',
    asking: '正在詢問伺服器…',
    noAnswer: '伺服器沒有回應',
    notBegun: '等待開始',
    over: '遊戲結束：看看誰贏了',
    botsTurn: '有人進房間，電腦就會行動',
    yourTurn: (name) => `${name}，輪到你了`,
    waitingFor: (names) => `等待${LIST.format(names)}`,
    players: (names) => LIST.format(names),
    keptUntil: (time) => `保留到 ${DAY.format(time)}`,
    remove: (code) => `把房間 ${code} 移出遊戲架`,
    aboutRemoving: '房間會繼續存在，用連結或代碼仍然可以回去。',
    removeIt: '移出',
  },
};
