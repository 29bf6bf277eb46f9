// What Baron Soot says.

import { translated } from '../../../../../language/translated';
import type { Lines } from '../remarks';

const english: Lines = {
  hello: ['Smell that? That’s progress.', 'Stand back. I’m lighting up.'],
  ownFall: ['Bah! Shoddy foundations!', 'A little subsidence. Carry on.', 'Send me the bill.'],
  yourFall: [
    'Ha! And they call me dirty.',
    'A fresh start for my chimneys!',
    'Mind my hat, would you?',
  ],
  ownCity: ['Coal lights the big ones!', 'Never mind the cough, citizens.'],
  yourCity: ['Harrumph. I had plans for that.', 'More coal! Shovel faster!'],
  ownEscape: ['Solid as a slag heap!', 'Never doubted it. Ahem.'],
  yourEscape: ['My monocle nearly fell out.', 'You’d do well in coal.'],
  won: ['Where there’s smoke, there’s a winner.', 'A splendid day! Can anyone see it?'],
  lost: ['Beaten! I shall go and sulk in my mine.', 'Next time I’m bringing a bigger shovel.'],
};

const chinese: Lines = {
  hello: ['聞到了嗎？那是進步的味道。', '退後，我要點火了。'],
  ownFall: ['哼！地基太差了！', '只是地層下陷，繼續。', '帳單寄給我吧。'],
  yourFall: ['哈！還敢說我髒。', '我的煙囪又能開工了！', '小心我的帽子好嗎？'],
  ownCity: ['大城市就得靠煤！', '各位市民，咳嗽別在意。'],
  yourCity: ['哼，那座我早看上了。', '再加煤！鏟快一點！'],
  ownEscape: ['穩得像座煤渣山！', '我從沒懷疑過。咳。'],
  yourEscape: ['我的單片眼鏡差點掉了。', '你很適合燒煤。'],
  won: ['有煙的地方就有贏家。', '多美好的一天！有人看得見嗎？'],
  lost: ['輸了！我要回礦坑生悶氣。', '下次我會帶更大的鏟子。'],
};

export default translated(english, { 'zh-TW': chinese });
