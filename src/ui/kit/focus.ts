/** The control that the play last gave the focus to. */
let inPlay: HTMLElement | null = null;

/** A ref for the control that the keyboard should reach first, as soon as it appears. */
export function takeFocus(element: HTMLElement | null): void {
  if (element && !element.closest('dialog, [inert]')) inPlay = element;
  element?.focus({ preventScroll: true });
}

/** After a button beside the play, so that Enter or Space does not press that button again. */
export function returnFocusToPlay(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  inPlay?.focus({ preventScroll: true });
}

/** Gives the focus to the first control on show that a selector finds, and returns that control. */
export function focusFirst(within: ParentNode, selectors: readonly string[]): HTMLElement | null {
  for (const selector of selectors) {
    const found = [...within.querySelectorAll<HTMLElement>(selector)].find(isShown);
    if (!found) continue;
    takeFocus(found);
    return found;
  }
  return null;
}

export function isShown(control: HTMLElement): boolean {
  return control.offsetWidth > 0 && getComputedStyle(control).visibility !== 'hidden';
}

/** Scrolls no further than it must. Within a `[data-pans]`, which moves by itself, it shows that. */
export function scrollToShow(element: Element | null): void {
  (element?.closest('[data-pans]') ?? element)?.scrollIntoView({ block: 'nearest' });
}
