/**
 * Runs in the page, where parts may scroll. Names text that is smaller than the type scale allows,
 * cut off, broken within a word or lying on other text, and controls that scrolling does not bring
 * under a finger. Only the hand and the seats may scroll sideways. What matches `except` is passed over.
 */
export function readingFaults(except = ':not(*)'): string[] {
  const SMALLEST = 0.6875 * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const TARGET = 44;
  const SLACK = 1.5;
  const SIDEWAYS = '[data-part=hand] > ul, [data-part=seats]';
  const AXES = [
    { start: 'left', end: 'right', overflow: 'overflowX', scrolled: 'scrollLeft' },
    { start: 'top', end: 'bottom', overflow: 'overflowY', scrolled: 'scrollTop' },
  ];
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set<string>();
  const report = (name, fault) => faults.add(`${name.trim().slice(0, 40)} ${fault}`);

  function lineage(element: Element): Element[] {
    const parent = element === top ? null : element.parentElement;
    return parent ? [element, ...lineage(parent)] : [element];
  }
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(`[inert], ${except}`) &&
    lineage(element).every((one) => getComputedStyle(one).clipPath !== 'inset(50%)');

  /** A line's letters, without the room that its font keeps above and below them. */
  function inked({ left, right, top: high, bottom }, size) {
    const middle = (high + bottom) / 2;
    return { left, right, top: middle - 0.35 * size, bottom: middle + 0.35 * size };
  }

  function isCut(box, element): boolean {
    return AXES.some(({ start, end, overflow, scrolled }) => {
      let span = box;
      for (const holder of lineage(element)) {
        const style = getComputedStyle(holder)[overflow];
        if (style === 'visible') continue;
        const edges = holder.getBoundingClientRect();
        if (span[start] + holder[scrolled] < edges[start] - SLACK) return true;
        if (style === 'auto' && (start === 'top' || holder.matches(SIDEWAYS))) span = edges;
        else if (span[end] > edges[end] + SLACK) return true;
      }
      return start === 'left' && (span.left < -SLACK || span.right > innerWidth + SLACK);
    });
  }

  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => Math.min(box.right - box.left, box.bottom - box.top) > SLACK;

  const lines = [];
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode as Text;
    const element = node.parentElement!;
    const size = parseFloat(getComputedStyle(element).fontSize);
    // A drawing, or a picture of a card whose words are beside it, scales as a whole.
    const pictured = element.closest(
      'svg, dialog [aria-hidden=true], [role=tabpanel] [role=img], [data-part=energy] [role=img]',
    );
    if (!node.data.trim() || pictured || !shows(element)) continue;
    if (size < SMALLEST) report(node.data, `is only ${size} px`);

    const range = new Range();
    for (const word of node.data.matchAll(/[a-z]+/gi)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) report(word[0], 'is broken');
    }

    const scrollers = lineage(element).filter((one) =>
      getComputedStyle(one).overflow.includes('auto'),
    );
    const stuck = lineage(element).find((one) => getComputedStyle(one).position === 'sticky');
    range.selectNode(node);
    for (const rect of range.getClientRects()) {
      const box = inked(rect, size);
      if (isCut(box, element)) report(node.data, 'is cut off');
      const seen = scrollers.reduce((part, one) => meet(part, one.getBoundingClientRect()), box);
      lines.push({ node, box, seen, stuck, scroller: scrollers[0] });
    }
  }

  lines.forEach((a, index) => {
    // What is stuck in place is meant to have the rest pass behind it.
    for (const b of lines.slice(index + 1).filter(({ stuck }) => stuck === a.stuck)) {
      const both = a.scroller === b.scroller ? meet(a.box, b.box) : meet(a.seen, b.seen);
      if (hasArea(both)) report(a.node.data, `lies on ${b.node.data.slice(0, 40)}`);
    }
  });

  const places = [...document.querySelectorAll('*')].map(
    (one) => [one, one.scrollLeft, one.scrollTop] as const,
  );
  for (const control of [...top.querySelectorAll('button, input, select')].filter(shows)) {
    const name = control.getAttribute('data-part') ?? control.ariaLabel ?? control.textContent;
    const target = control.closest('label') ?? control;
    target.scrollIntoView({ block: 'center', inline: 'center' });
    const { x, y, width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < TARGET - 0.5) report(name, 'is too small');
    else if (!target.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      report(name, 'is out of reach');
  }
  for (const [one, x, y] of places) one.scrollTo(x, y);
  return [...faults];
}
