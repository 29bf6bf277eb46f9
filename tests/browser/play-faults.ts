/** Runs in the page. Names whatever of Power Play's table is out of sight, too small or overlapped. */
export function playFaults(): string[] {
  const SLACK = 1.5;
  const all = (selector) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((one) => one.checkVisibility());
  const nameOf = (one) => one.dataset.part ?? one.ariaLabel ?? one.textContent;
  const boxOf = (one) => one.getBoundingClientRect();
  const sticksOut = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      outer.top - inner.top,
      inner.right - outer.right,
      inner.bottom - outer.bottom,
    ) > SLACK;
  const hidden = (one) =>
    Math.max(one.scrollWidth - one.clientWidth, one.scrollHeight - one.clientHeight);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = [];
  const report = (one, fault) => faults.push(`${nameOf(one)} ${fault}`);

  if (all('html, main').some((one) => hidden(one) > SLACK)) faults.push('the page scrolls');
  for (const one of all('[data-part^=ability-], [data-part=prompt], [data-part=briefing]')) {
    if (hidden(one) > SLACK) report(one, 'is cut off');
  }
  for (const control of all('main button')) {
    const { width, height } = boxOf(control);
    if (Math.min(width, height) < 43.5) report(control, 'is too small');
  }
  for (const selector of [
    'main nav, [data-part=encounters], [data-part^=seat-], [data-location], [data-part=prompt], [data-part=hand]',
    '[data-slot], [data-part^=ability-], [data-part^=track-], [data-part^=outlook-], [data-part=prompt] button',
    '[data-marker], [data-part^=card-]',
  ]) {
    all(selector).forEach((one, index, parts) => {
      const a = boxOf(one);
      const holder = one.parentElement.closest('[data-location], [data-part=prompt]');
      if (sticksOut(a, holder ? boxOf(holder) : screen)) report(one, 'sticks out');
      for (const other of parts.slice(index + 1)) {
        const b = boxOf(other);
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (Math.min(across, down) > SLACK) report(one, `overlaps ${nameOf(other)}`);
      }
    });
  }
  return faults;
}
