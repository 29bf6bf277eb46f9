/**
 * Runs in the page. Names whatever is off the screen's safe area, too small for a finger, covered, overlapped,
 * cut off or scrolling.
 */
export function layoutFaults(): string[] {
  const TARGET = 44;
  const SLACK = 1.5;
  const all = (selector) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const nameOf = (element) =>
    element.dataset.part ??
    element.ariaLabel ??
    (element.textContent.slice(0, 40) || element.tagName);
  const boxOf = (element) => element.getBoundingClientRect();
  const within = (inner, outer) =>
    inner.left > outer.left - SLACK &&
    inner.top > outer.top - SLACK &&
    inner.right < outer.right + SLACK &&
    inner.bottom < outer.bottom + SLACK;
  const tokens = getComputedStyle(document.documentElement);
  const [top, right, bottom, left] = ['top', 'right', 'bottom', 'left'].map((edge) =>
    parseFloat(tokens.getPropertyValue(`--safe-${edge}`)),
  );
  const screen = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
  const faults: string[] = [];
  const report = (element, fault) => faults.push(`${nameOf(element)} ${fault}`);

  for (const box of all('html, main, [data-part=choice] > div')) {
    const hidden = Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
    if (hidden > SLACK) faults.push(`${box.tagName} scrolls by ${hidden}`);
  }

  // A fanned card shows only its top left corner, so that is where a finger has to fit.
  for (const control of all('main button')) {
    const box = boxOf(control);
    const fanned = control.closest('[data-part=hand]');
    const [x, y] = fanned
      ? [box.left + TARGET - 2, box.top + TARGET - 12]
      : [box.left + box.width / 2, box.top + box.height / 2];
    if (!within(box, screen)) report(control, 'is off the screen');
    else if (Math.min(box.width, box.height) < TARGET - 0.5) report(control, 'is too small');
    else if (!control.contains(document.elementFromPoint(x, y))) report(control, 'is covered');
  }

  const regions = all(
    'main nav, [data-board], [data-opens], [data-part=seats], [data-part=prompt], [data-part=hand], [data-choice] > *',
  );
  regions.forEach((region, index) => {
    const a = boxOf(region);
    if (!within(a, screen)) report(region, 'is off the screen');
    for (const other of regions.slice(index + 1)) {
      const b = boxOf(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > SLACK) report(region, `overlaps ${nameOf(other)}`);
    }
  });

  const holders =
    '[data-board], [data-opens], [data-part=prompt], [data-part=choice], [data-part^=seat-]';
  const contents = 'li, h2, strong, [role=status], [role=img], [data-confirms]';
  for (const holder of all(holders)) {
    for (const part of all(contents).filter((one) => holder.contains(one))) {
      // A chosen card is lifted from its place, and a burden is pinned over the edge of its seat.
      if (part.closest('[aria-pressed=true]:not([data-part^=seat-]), [data-burden]')) continue;
      if (!within(boxOf(part), boxOf(holder))) report(part, `spills out of ${nameOf(holder)}`);
    }
  }

  for (const line of all('[data-part=prompt] [role=status]')) {
    if (!within(boxOf(line), boxOf(line.parentElement))) report(line, 'is cut off');
  }
  return faults;
}
