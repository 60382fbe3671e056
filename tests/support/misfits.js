() => {
  // Returns what overlaps, is cut off or breaks inside a word.
  const faults = new Set();
  const box = (element) => element.getBoundingClientRect();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && box(element).width > 1;
  const upwards = (element) => (element ? [element, ...upwards(element.parentElement)] : []);
  const style = (element) => getComputedStyle(element);
  const called = (element) => `“${(element.textContent.trim() || element.ariaLabel || element.name || element.id).slice(0, 30)}”`;
  const CONTROL = "button, .button, summary, label, header a, .tabs > *, #subjects a";
  const DRAWN = "svg, code, pre, select, textarea, .unseen, .turntable, .layer, .board, .portrait .frame";

  if (document.documentElement.scrollWidth > innerWidth) faults.add("it scrolls sideways");
  for (const [name, selector] of [["the header", ".lid nav"], ["the tabs", ".tabs"]]) {
    for (const row of document.querySelectorAll(selector)) {
      const boxes = [...row.children].filter(isShown).map(box);
      const wraps = boxes.some((each) => each.top >= boxes[0].bottom);
      if (wraps || row.scrollWidth > row.clientWidth + 1) faults.add(`${name}: not on one row`);
    }
  }

  // A player's or a tree's name may end in "…". A big table slides, and a pinned button floats.
  const isShortened = (element) => upwards(element).map(style).some((its) => its.textOverflow === "ellipsis" || its.webkitLineClamp > 0);
  const slides = (element) => /auto|scroll/.test(style(element).overflowX);
  const floats = (element) => upwards(element).some((each) => style(each).position === "sticky");
  const isInside = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1
    && inner.top >= outer.top - inner.height / 4 && inner.bottom <= outer.bottom + inner.height / 4;

  const placed = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const word = new Range();
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!text.data.trim() || !isShown(parent) || parent.closest(`${DRAWN}, .skip`)) continue;
    const control = parent.closest(CONTROL);
    const clippers = upwards(parent).filter((each) => /hidden|clip/.test(style(each).overflowX));
    if (clippers.some((each) => box(each).width <= 1)) continue;
    const mayBeCut = isShortened(parent) || upwards(parent).some(slides);
    for (const { 0: letters, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      word.setStart(text, index);
      word.setEnd(text, index + letters.length);
      const parts = [...word.getClientRects()].filter((part) => part.width);
      if (parts.some((part) => part.top > parts[0].top + 2) && !parent.closest("[translate=no]")) faults.add(`“${letters}” is broken`);
      if (mayBeCut || parts.length !== 1) continue;
      if (control && !isInside(parts[0], box(control))) faults.add(`“${letters}” does not fit its control`);
      if (clippers.some((each) => !isInside(parts[0], box(each)))) faults.add(`“${letters}” is cut off`);
      const { left, right, top, bottom, height } = parts[0];
      if (!floats(parent)) placed.push([parent, { left, right, top: top + height / 4, bottom: bottom - height / 4 }]);
    }
  }
  for (const control of document.querySelectorAll("main :is(button, .button, input, select, .tray)")) {
    const isSeen = isShown(control) && style(control).opacity > 0 && !control.closest(`${DRAWN}, tree-window *`);
    if (isSeen && !floats(control) && !upwards(control).some(slides)) placed.push([control, box(control)]);
  }
  placed.forEach(([one, a], at) => {
    for (const [other, b] of placed.slice(at + 1)) {
      const shared = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
      if (shared > 2 && !one.contains(other) && !other.contains(one)) faults.add(`${called(one)} overlaps ${called(other)}`);
    }
  });
  return [...faults];
}
