// What Fern says.

import { translated } from '../../../../../language/translated';
import type { Lines } from '../remarks';

const english: Lines = {
  hello: ['Lovely breeze today!', 'No rush. Things grow.'],
  ownFall: [
    'Eek! This is why I like wind.',
    'Oops. Can we compost that?',
    'My fingers are so slippery.',
  ],
  yourFall: [
    'Oh dear. Have you tried solar?',
    'All that smoke had to land.',
    'Is everyone all right?',
  ],
  ownCity: ['Look how it sparkles!', 'From little seeds, big cities.'],
  yourCity: ['Ooh, pretty! I’ll catch up.', 'Well done! Plant a tree there?'],
  ownEscape: ['I forgot to breathe.', 'Never again. Never, ever.'],
  yourEscape: ['I can’t look. Is it over?', 'My heart just hopped.'],
  won: ['Slow and sunny wins the race!', 'The wind was on my side. Again?'],
  lost: ['Well played! I only needed one more spring.', 'Never mind. The sun comes up tomorrow.'],
};

const chinese: Lines = {
  hello: ['今天的風真舒服！', '不急，慢慢會長大的。'],
  ownFall: ['哎呀！所以我才喜歡風。', '糟糕，這能做堆肥嗎？', '我的手指太滑了。'],
  yourFall: ['天啊，要不要試試太陽能？', '那些煙總會掉下來的。', '大家都沒事吧？'],
  ownCity: ['你看它多閃亮！', '小種子也能長成大城市。'],
  yourCity: ['哇，好漂亮！我會追上的。', '厲害！在那裡種棵樹吧？'],
  ownEscape: ['我都忘了呼吸。', '再也不要了，絕對不要。'],
  yourEscape: ['我不敢看，結束了嗎？', '我的心跳了好大一下。'],
  won: ['曬著太陽慢慢來，也會贏！', '風站在我這邊。再來一局？'],
  lost: ['打得好！再給我一個春天就好了。', '沒關係，明天太陽還是會升起。'],
};

export default translated(english, { 'zh-TW': chinese });
