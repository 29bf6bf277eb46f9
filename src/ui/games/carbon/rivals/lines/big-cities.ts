// What King Neon says.

import { translated } from '../../../../../language/translated';
import type { Lines } from '../remarks';

const english: Lines = {
  hello: ['You may keep the villages.', 'Wake me for a metropolis.'],
  ownFall: ['Who put that floor there?', 'It bowed to me. Too deeply.', 'We are not amused.'],
  yourFall: ['You may rise. It may not.', 'Clear that away, somebody.', 'How very provincial.'],
  ownCity: ['A skyline fit for a king!', 'Put my name up in lights.'],
  yourCity: ['That was MY city!', 'Treason. Sparkling treason.'],
  ownEscape: ['It would not dare to fall.', 'Fortune knows her king.'],
  yourEscape: ['Bold! I may knight you.', 'A royal sort of nerve.'],
  won: ['Naturally. You may applaud.', 'The brightest lights are mine, as is proper.'],
  lost: ['Dethroned! And before my nap.', 'Keep the crown warm. I shall want it back.'],
};

const chinese: Lines = {
  hello: ['村莊就賞給你吧。', '有大都會再叫醒本王。'],
  ownFall: ['是誰把地板放在那裡的？', '它向本王鞠躬，太深了。', '本王很不高興。'],
  yourFall: ['你可以平身，它不行了。', '來人，把那收拾掉。', '真是小家子氣。'],
  ownCity: ['這才配得上本王！', '用燈排出本王的名字。'],
  yourCity: ['那是本王的城市！', '造反了，還這麼閃亮。'],
  ownEscape: ['它才不敢倒。', '連運氣都認得本王。'],
  yourEscape: ['有膽量！本王要封你為騎士。', '頗有王者的膽識。'],
  won: ['理所當然。你可以鼓掌了。', '最亮的燈火歸本王，本該如此。'],
  lost: ['被篡位了！本王還沒午睡呢。', '王冠先替本王保管，本王會來討回。'],
};

export default translated(english, { 'zh-TW': chinese });
