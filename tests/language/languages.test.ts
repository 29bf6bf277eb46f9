import { expect, test } from 'vitest';
import { bestLanguage } from '../../src/language/languages';

test.each(['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-hant-cn'])(
  '%s reads Traditional Chinese',
  (tag) => {
    expect(bestLanguage([tag, 'en'])).toBe('zh-TW');
  },
);

test.each(['zh', 'zh-CN', 'zh-Hans-TW', 'en-US', 'fr'])('%s gets English', (tag) => {
  expect(bestLanguage([tag])).toBe('en-GB');
});

test('the first language on offer wins, and malformed tags are passed over', () => {
  expect(bestLanguage(['', 'not a tag', 'ja', 'zh-TW', 'en'])).toBe('zh-TW');
  expect(bestLanguage(['en-US', 'zh-TW'])).toBe('en-GB');
});
