const LOCALE = 'zh-TW';
const LIST = new Intl.ListFormat(LOCALE);
export const WHEN = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
export const SHORT_DAY = new Intl.DateTimeFormat(LOCALE, {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});
const FIGURE = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 3 });
const PERCENT = new Intl.NumberFormat(LOCALE, { style: 'percent' });
const FINE_PERCENT = new Intl.NumberFormat(LOCALE, { style: 'percent', maximumFractionDigits: 1 });

export const listed = (items: readonly string[]) => LIST.format(items);
export const figure = (value: number) => FIGURE.format(value);
export const percent = (share: number) => PERCENT.format(share);
export const finePercent = (share: number) => FINE_PERCENT.format(share);
export const seconds = (time: number) => `${Math.abs(time).toFixed(2)} 秒`;
/** A figure is set off from the character before it. */
export const spaced = (phrase: string) => (/^\d/.test(phrase) ? ` ${phrase}` : phrase);
export const numeral = (seat: number) => '一二三四五六'[seat] ?? ` ${seat + 1}`;

export const NO_STORAGE = '儲存空間已滿或遭到封鎖';
export const BLOCKS = { hex: '積木', cube: '方塊' };
export const SHAPES = { hex: '六角積木', cube: '方塊' };
export const LEVELS = { random: '隨機', novice: '新手', regular: '熟手', expert: '高手' };

export function chance(share: number): string {
  if (share < 0.01) return '<1%';
  return share > 0.99 ? '>99%' : percent(share);
}
