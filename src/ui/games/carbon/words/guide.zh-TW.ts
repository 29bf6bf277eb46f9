import type { Terms } from '../../../../rules/carbon/terms';
import { blocks, quoted } from './cards.zh-TW';
import type { Words } from './guide';

const penaltyOf = ({ culpritMissesTurn }: Terms) =>
  culpritMissesTurn
    ? '把塔弄倒，你的回合就結束，沒有任何電力。你還要暫停一回合，其他人各棄一張牌。'
    : '把塔弄倒，你的回合就結束，沒有任何電力。每個人棄一張牌，然後重新立一座塔。';

export const carbonGuide: Words = {
  goal: {
    title: '點亮城市',
    text: '在一個回合內發出城市所需的電力，它的星星就是你的。星星最多的人獲勝。',
  },
  take: {
    title: '拿一張牌',
    text: '每回合有三個行動。第一個行動：選供應區的燃煤電廠，再按「拿牌」。',
  },
  build: ({ buildBlocks }, words) => ({
    title: '興建電廠',
    text:
      buildBlocks > 0
        ? `選手上的燃煤電廠來興建。施工會排碳：要在塔上疊 ${blocks(buildBlocks, words)}。`
        : '選手上的燃煤電廠來興建。只要花一個行動，它就永遠是你的。',
  }),
  run: ({ plants: { coal } }, words) => ({
    title: '啟動電廠',
    text: `選你建好的燃煤電廠。啟動它會燒掉任意一張手牌，產生 ${coal.energy} 點電力，但你得疊 ${blocks(coal.blocks, words)}。`,
  }),
  runAgain: {
    title: '為城市發電',
    text: '電力不能留到下個回合。再啟動一次燃煤電廠，在第三個行動之後拿下城市。',
  },
  claim: (energy) => ({
    title: '贏得城市',
    text: `行動用完了，你發了 ${energy} 點電力。已經幫你選好最划算的城市，按「結束回合」就能贏得它。`,
  }),
  rival: {
    title: '對手的回合',
    text: '供應區、城市和塔都是大家共用的。你留下的塔越高、越歪，下一位玩家就越危險。',
  },
  green: {
    build: {
      title: '發展綠能',
      text: '興建手上的綠能電廠。風力、太陽能和水力每回合都會發一點電，不花行動，也不用燃料。',
    },
    about: {
      title: '綠能電廠',
      text: '風力、太陽能和水力電廠建好後，每回合都會發一點電，不花行動，也不用燃料。',
    },
  },
  weather: (weather) => ({
    title: '留意天氣',
    text: `牌庫頂牌背的數字就是天氣。現在每座風力或太陽能電廠產生 ${weather} 點電力。天氣會隨著抽牌改變。`,
  }),
  event: {
    play: {
      title: '打出事件',
      text: '花一個行動，事件就照牌上寫的生效一次。選手上的事件讀一讀，再把它打出。',
    },
    about: {
      title: '事件',
      text: '花一個行動，事件就照牌上寫的生效一次。點選任何一張牌都能閱讀全文。',
    },
  },
  fuel: ({ handLimit, fullHand }, words) => ({
    title: '卡牌就是燃料',
    text: fullHand
      ? `燃氣和核能比燃煤乾淨，用專用的燃料牌最划算。但別囤牌：手上有 ${fullHand.from} 張以上時，拿牌就要疊一個${words.block}。`
      : `燃氣和核能比燃煤乾淨，用專用的資源牌最划算。手牌最多 ${handLimit} 張。`,
  }),
  topple: {
    run: {
      title: '來闖個禍',
      text: '再啟動一次燃煤電廠。確認之前，你會看到倒塌的風險。這座塔很溫和，風險很小，所以這一次我們特地讓桌子搖搖晃晃。',
    },
    stack: ({ block }) => ({
      title: '讓塔倒下',
      text: `把這個${block}疊上去，然後看著：這張搖晃的桌子快撐不住了。正式遊戲的桌子比較穩。`,
    }),
  },
  penalty: (terms) => ({ title: '塔倒了會怎樣', text: penaltyOf(terms) }),
  fallen: (terms) => ({ title: '這就是倒塌', text: penaltyOf(terms) }),
  rivalFell: ({ culpritMissesTurn }) => ({
    title: '對手把塔弄倒了',
    text: culpritMissesTurn
      ? '對手的回合結束，沒有電力，還要暫停一回合。其他人各棄一張牌，也就是你。'
      : '對手的回合結束，沒有電力。每個人都要棄一張牌，你也不例外。',
  }),
  discard: { title: '為倒塌付出代價', text: '選一張用不到的手牌，再按「棄牌」。' },
  stack: {
    first: ({ block }) => ({
      title: `疊一個${block}`,
      text: '用滑鼠、拖曳或方向鍵瞄準正中央。按住（大按鈕、滑鼠鍵或空白鍵）下降，碰到時放開。',
    }),
    second: ({ block }) => ({
      title: '抓準晃動的時機',
      text: `你的手會晃，塔越高晃得越厲害。等指示盤上的圓點進入綠區再下降，${block}就會在手最穩的時候落下。`,
    }),
    mend: (assisted, { block }) => ({
      title: '把塔扶正',
      text: `圓環標出最弱的地方，箭頭指出傾斜的方向。${assisted ? '選「扶正」' : '瞄準綠點'}：${block}放在那裡，塔會更穩，你的下一個也更安全。`,
    }),
    trap: (assisted) => ({
      title: '設下陷阱',
      text: `接下來輪到對手。${assisted ? '選「設陷阱」' : '瞄得離綠點遠一些'}，留下一座更難疊的塔。練習用的塔很寬容，但在正式遊戲裡，對手的風險會升高，你的也會。`,
    }),
    assisted: ({ block }) => ({
      title: '助手幫你疊',
      text: `助手會把每個${block}疊到真正的塔上，所以還是可能弄倒。正式遊戲裡，任何玩家都能使用這項輔助。`,
    }),
  },
  fetch: (card, words) => ({
    title: `拿${quoted(card, words)}`,
    text: '下一步會用到它。在供應區選它，再按「拿牌」。',
  }),
  spare: {
    title: '隨意拿一張牌',
    text: '每個行動都必須用掉，而且牌不會白拿：任何牌都能用來支付啟動電廠的費用。',
  },
  stuck: {
    title: '隨意走一步',
    text: '你現在不能拿牌。請出牌或啟動電廠；「提示」會告訴你一步好棋。',
  },
  farewells: {
    'power-failure':
      '城市列補不滿時，其他人各進行最後一回合，星星最多的人獲勝。「提示」和「遊戲規則」隨時都能用。',
    'power-on': '城市列一補不滿，遊戲就結束，星星最多的人獲勝。「提示」和「遊戲規則」隨時都能用。',
  },
};
