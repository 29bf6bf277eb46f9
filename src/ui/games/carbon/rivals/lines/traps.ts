// What Miss Teeter says.

import { translated } from '../../../../../language/translated';
import type { Lines } from '../remarks';

const english: Lines = {
  hello: ['After you, darling.', 'I do love a tall tower.'],
  ownFall: [
    'That was meant for you.',
    'Too clever by half. Again.',
    'We shall never speak of this.',
  ],
  yourFall: ['And I never even touched it.', 'All your own work, darling.', 'Such a lovely sound.'],
  ownCity: ['While you watched the tower…', 'Mine, I think.'],
  yourCity: ['Enjoy it. Do watch your step.', 'How nice. I’ve a gift for you.'],
  ownEscape: ['Just as I intended.', 'Perfectly, beautifully crooked.'],
  yourEscape: ['Oh, you wriggled out of it.', 'Steady hands. How tiresome.'],
  won: [
    'It all fell into place. Well, it all fell.',
    'Do come again. I’ll leave something out for you.',
  ],
  lost: ['Outfoxed! How perfectly thrilling.', 'You watched your step. I shall be subtler.'],
  trap: ['Snap! Right where I left it.', 'Oh, was that one loose?', 'I did leave it just so.'],
};

const chinese: Lines = {
  hello: ['你先請，親愛的。', '我最愛高高的塔了。'],
  ownFall: ['那本來是留給你的。', '又聰明反被聰明誤了。', '這件事誰都不准再提。'],
  yourFall: ['我可是碰都沒碰喔。', '全是你自己的傑作呢。', '多悅耳的聲音。'],
  ownCity: ['趁你盯著塔的時候……', '這座歸我了。'],
  yourCity: ['好好享受，小心腳步喔。', '真不錯，我有份禮物給你。'],
  ownEscape: ['正如我所料。', '歪得恰到好處。'],
  yourEscape: ['哎，被你溜掉了。', '手真穩，真掃興。'],
  won: ['一切都很順利，該倒的都倒了。', '歡迎再來，我會留點東西給你。'],
  lost: ['居然比狐狸還狡猾！真刺激。', '你很小心嘛，下次我會更高明。'],
  trap: ['啪！就在我擺的地方。', '咦，那個沒放穩嗎？', '我可是特地那樣擺的。'],
};

export default translated(english, { 'zh-TW': chinese });
