import type { Words } from './profiles';

export const profiles: Words = {
  coal: {
    habit: '能燒煤就燒煤，不得已才用比較乾淨的電。',
    counter: '留一座高塔給他，或先拿走燃煤電廠。',
  },
  green: {
    habit: '興建太陽能、風力和水力，很少需要用到塔。',
    counter: '她起步慢：及早贏得城市，並先拿走綠能電廠。',
  },
  traps: {
    habit: '把塔疊高，再把最後一個歪歪地留給你。',
    counter: '核能和綠能發電不必疊塔。讓她自己面對那座塔。',
  },
  nuclear: {
    habit: '囤積核燃料，再一口氣發出大量電力，完全不冒煙。',
    counter: '搶先拿走供應區的核燃料。',
  },
  events: {
    habit: '見到事件就拿，拿了就忍不住要打。',
    counter: '先拿走事件。城市數領先時，趁被課稅前把牌用掉。',
  },
  'big-cities': {
    habit: '不屑小城市，為了最大的城市，再高的塔也敢疊。',
    counter: '收下他不要的城市，再留一座高塔給他。',
  },
};
