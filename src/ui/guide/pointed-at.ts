function isOnShow(element: HTMLElement): boolean {
  const { width, height } = element.getBoundingClientRect();
  const seen = getComputedStyle(element).visibility === 'visible' && !element.closest('[inert]');
  return seen && width > 0 && height > 0;
}

/** What the first selector that finds anything on show finds. */
export function pointedAt(selectors: readonly string[]): HTMLElement | null {
  for (const selector of selectors) {
    const found = [...document.querySelectorAll<HTMLElement>(selector)].find(isOnShow);
    if (found) return found;
  }
  return null;
}

/** Takes the keyboard to what is pointed at, or to the first button in it. */
export function focusOn(selectors: readonly string[]): void {
  const part = pointedAt(selectors);
  (part?.querySelector('button') ?? part)?.focus();
}
