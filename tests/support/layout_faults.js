/**
 * Runs in a page, and lists what overflows, overlaps or is too small there.
 * @param {{ main: string | null, leastCard: number }} wanted `main` selects what must be in view.
 */
async ({ main: mainButton, leastCard }) => {
  // The board fits itself to a new size in the next frame, in the order of the observers' making.
  await new Promise((done) => {
    const observer = new ResizeObserver(() => done(observer.disconnect()));
    observer.observe(document.documentElement);
  });
  const SLACK = 1;
  const LEAST_FONT_PX = 12;
  const faults = [];
  const isScroller = (element) => getComputedStyle(element).overflowX !== "visible";
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isOverlay = (element) =>
    element.matches("dialog, .notice, #toast, #result") ||
    getComputedStyle(element).position === "sticky";

  /** Each line of text that can be seen, cut to what its ancestors let show. */
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const element = node.parentElement;
    const isShown = element.checkVisibility({ visibilityProperty: true });
    if (!node.data.trim() || !isShown || element.closest(".visually-hidden, option")) continue;
    const fontPx = parseFloat(getComputedStyle(element).fontSize) * (element.getCTM?.().a ?? 1);
    if (fontPx < LEAST_FONT_PX) faults.push(`"${node.data.trim()}" is under ${LEAST_FONT_PX} px`);
    const range = new Range();
    range.selectNodeContents(node);
    for (const box of range.getClientRects()) {
      // A line's box is taller than its letters.
      const inset = box.height / 5;
      let { left, right } = box;
      let [top, bottom] = [box.top + inset, box.bottom - inset];
      for (const clipper of ancestors(element).filter(isScroller)) {
        const edge = clipper.getBoundingClientRect();
        const hasEllipsis = getComputedStyle(clipper).textOverflow === "ellipsis";
        if (hasEllipsis || clipper.matches(".moves"))
          [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        else if (right > edge.right + SLACK) faults.push(`"${node.data}" is cut off`);
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
      const layer = ancestors(element).find(isOverlay);
      // A line that ends in an ellipsis is given twice, whole and cut.
      const isRepeat = lines.at(-1)?.node === node && lines.at(-1).top === top;
      if (left < right && top < bottom && !isRepeat) {
        lines.push({ node, text: node.data.trim(), element, layer, left, right, top, bottom });
      }
    }
  }

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const [index, line] of lines.entries()) {
    const holder = line.element.closest("button, .button, .pill, td, th, .paper, html");
    const edge = holder.getBoundingClientRect();
    const isTall = holder.matches("button") && (line.top < edge.top || line.bottom > edge.bottom);
    if (line.left < edge.left - SLACK || line.right > edge.right + SLACK || isTall) {
      faults.push(`"${line.text}" overflows its ${holder.localName}`);
    }
    for (const other of lines.slice(0, index)) {
      const across = Math.min(line.right, other.right) - Math.max(line.left, other.left);
      const down = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top);
      if (line.layer === other.layer && across > SLACK && down > SLACK) {
        faults.push(`"${line.text}" overlaps "${other.text}"`);
      }
    }
  }

  const [sheet, question] = ["#result", "#question .notice"].map((selector) =>
    document.querySelector(selector)?.getBoundingClientRect(),
  );
  if (sheet?.bottom > question?.top + SLACK) faults.push("a question covers the sheet");

  const card = document.querySelector("[data-pile]")?.offsetWidth;
  if (card < leastCard) faults.push(`a card is ${card} px wide`);
  if (mainButton) {
    const button = document.querySelector(mainButton);
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const isHit = (y) => button.contains(document.elementFromPoint((left + right) / 2, y));
    if (!isHit(top + 2) || !isHit(bottom - 2)) faults.push(`${mainButton} is not in view`);
  }
  return faults;
};
