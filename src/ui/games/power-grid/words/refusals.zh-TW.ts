import { GRID_FUELS } from './amounts.zh-TW';
import type { Words } from './refusals';

export const refusal: Words = (refused) => {
  switch (refused.reason) {
    case 'cannot-afford':
      return `這樣共要 ${refused.price} 元，你的錢不夠。`;
    case 'bid-too-low':
      return `至少要出 ${refused.least} 元。`;
    case 'sold-out':
      return `市場上沒有更多${GRID_FUELS[refused.fuel]}了。`;
    case 'no-plant-for':
      return `你沒有燒${GRID_FUELS[refused.fuel]}的電廠。`;
    default:
      return {
        'not-your-decision': '還沒輪到你。',
        'not-now': '這要等到另一個階段才能做。',
        'no-such-move': '規則裡沒有這個行動。',
        'not-on-sale': '這座電廠還不能買：只有編號最小的四座可以競標。',
        'must-buy-a-plant': '第一輪每個人都必須買一座電廠。',
        'must-open': '電廠是你選的，所以你必須先出價。',
        'not-your-plant': '這不是你的電廠。',
        'just-bought': '剛買的電廠不能拆除。',
        'no-room': '能放這種燃料的電廠已經放滿了：每座只能存放兩次發電的燃料。',
        'fuel-short': '你的燃料不夠。',
        'cannot-hold': '電廠只能燒自己存放的燃料，而其他燃料已占滿空間，放不下這種組合。',
        'not-in-play': '這座城市不在本局的區域內。',
        'already-connected': '這座城市已經在你的電網裡。',
        'city-full': '這座城市已滿：第幾時期，就只能容納幾家公司。',
      }[refused.reason];
  }
};
