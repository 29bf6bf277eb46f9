// What Loophole says.

import { translated } from '../../../../../language/translated';
import type { Lines } from '../remarks';

const english: Lines = {
  hello: ['Read the small print, pal.', 'Pick a card. Not that one.'],
  ownFall: ['I was never here.', 'I’m writing that off.', 'Talk to my lawyer.'],
  yourFall: ['Ouch. Were you covered?', 'I can sell you a new one.', 'I’ll take the scrap, pal.'],
  ownCity: ['All perfectly legal.', 'Signed, sealed and lit.'],
  yourCity: ['Nice city. Taxable, too.', 'Let’s talk about my cut.'],
  ownEscape: ['Got off on a technicality!', 'No fall, no paperwork.'],
  yourEscape: ['Who did you bribe for that?', 'I had money on that falling.'],
  won: ['A pleasure doing business. No refunds.', 'It was all in the small print, pal.'],
  lost: ['I demand a recount. Or a snack.', 'You’re good. Ever thought of going into tax?'],
};

const chinese: Lines = {
  hello: ['朋友，小字要看清楚。', '挑張牌吧，那張不行。'],
  ownFall: ['我沒來過這裡。', '這筆我要報銷。', '找我的律師談。'],
  yourFall: ['哎喲，你有保險嗎？', '我可以賣你一座新的。', '廢料歸我囉，朋友。'],
  ownCity: ['一切完全合法。', '簽字、蓋章、點燈。'],
  yourCity: ['好城市，而且能課稅。', '來談談我的抽成吧。'],
  ownEscape: ['靠技術性理由過關！', '沒倒就不用填表。'],
  yourEscape: ['你是買通了誰？', '我可是賭它會倒的。'],
  won: ['合作愉快，恕不退款。', '朋友，小字裡都寫了。'],
  lost: ['我要求重算，不然給我點心也行。', '你很行嘛，想過改行收稅嗎？'],
};

export default translated(english, { 'zh-TW': chinese });
