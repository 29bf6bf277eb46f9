// A browser's translator, imitated. Its foreign language is the same words in capitals, so that a
// translated page can still be compared with what React means it to say.

import type { Page } from '@playwright/test';

type Manner = 'Chrome' | 'Safari' | 'a script in the page';

/**
 * Runs in the page. Like the real ones, it joins neighbouring text nodes, moves words across the
 * elements of a sentence, and comes back a moment after each change for whatever is new.
 */
function keepTranslating(manner: Manner) {
  const translated = new WeakSet();

  function swap(text: Text, words: string) {
    const translation = new Text(words.toUpperCase());
    translated.add(translation);
    if (manner === 'Safari') return text.replaceWith(translation);
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).appendChild(translation);
    text.parentNode.insertBefore(font, text);
    text.parentNode.removeChild(text);
  }

  function translate() {
    for (const element of document.querySelectorAll('#root :not(font)')) {
      const fresh = () =>
        [...element.childNodes].filter((node) => node instanceof Text && !translated.has(node));
      if (fresh().length === 0) continue;
      element.normalize();
      const texts = fresh();
      const sentence = texts.map(({ data }) => data).join('');
      texts.forEach((text, place) => swap(text, place === 0 ? sentence : ''));
    }
  }

  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  translate();
}

/** A browser's own translator shares the page's nodes, and none of its scripts' objects. */
export async function translatePage(page: Page, manner: Manner): Promise<void> {
  if (manner === 'a script in the page') return page.evaluate(keepTranslating, manner);
  const session = await page.context().newCDPSession(page);
  const { frameTree } = await session.send('Page.getFrameTree');
  const world = await session.send('Page.createIsolatedWorld', { frameId: frameTree.frame.id });
  await session.send('Runtime.evaluate', {
    contextId: world.executionContextId,
    expression: `(${keepTranslating})('${manner}')`,
  });
}

/**
 * Runs in the page. Gives what React last rendered, the elements whose own words are other than
 * that in any order, and the words that wait for the translator.
 */
export function readPage() {
  const letters = (words) => [...words.toUpperCase()].sort().join('');
  const ownWords = (element) =>
    [...element.childNodes]
      .filter((node) => node instanceof Text || node.localName === 'font')
      .map((node) => node.textContent)
      .join('');
  const stale = [];
  const untranslated = [];
  let rendered = '';

  /** The words that a fiber, and those after it, put straight into their element. */
  function wordsFrom(fiber) {
    if (!fiber) return '';
    const { stateNode, memoizedProps, child, sibling } = fiber;
    if (stateNode instanceof Text) return memoizedProps + wordsFrom(sibling);
    if (!(stateNode instanceof Element)) return wordsFrom(child) + wordsFrom(sibling);
    const { children } = memoizedProps;
    const meant = ['string', 'number'].includes(typeof children) ? `${children}` : wordsFrom(child);
    const shown = ownWords(stateNode);
    // An element with no children of React's may be written in each frame, outside React.
    if (children !== undefined && letters(shown) !== letters(meant)) stale.push({ meant, shown });
    if (meant && shown !== shown.toUpperCase()) untranslated.push(shown);
    rendered += meant;
    return wordsFrom(sibling);
  }

  const root = document.getElementById('root');
  const container = Object.keys(root).find((key) => key.startsWith('__reactContainer'));
  wordsFrom(root[container].stateNode.current);
  return { rendered, stale, untranslated };
}
