/** @import { Card } from "../../klondike/cards.js" */
/** @import { Position } from "../../klondike/position.js" */
/** @import { Timeline } from "./timeline.js" */
import { describeCard } from "../board/describe.js";
import { element, find } from "../shared/dom.js";
import { gettext } from "../shared/text.js";
import { token } from "./token.js";

const EYE = `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M2 12q10-14 20 0-10 14-20 0z"/><circle cx="12" cy="12" r="2.5"/></svg>`;

/**
 * Adds the switch that shows the face-down cards and the stock's order. It is only for a deal that
 * the player has won, and so has seen all of.
 * @param {Timeline} timeline
 * @param {HTMLElement} controls
 */
export function offerOpenCards(timeline, controls) {
  const order = element("div", "stock-order");
  const button = element("button", "", gettext("Open cards"));
  button.insertAdjacentHTML("afterbegin", EYE);
  button.dataset.action = "open-cards";
  button.onclick = () => {
    timeline.setOpen(!timeline.isOpen);
    draw();
  };
  find(".scrub", controls).append(button);
  timeline.list.element.after(order);

  function draw() {
    const { isOpen, position } = timeline;
    button.setAttribute("aria-pressed", String(isOpen));
    order.hidden = !isOpen;
    order.replaceChildren(...(isOpen ? [tokensOf(position), wordsFor(position)] : []));
  }
  timeline.on("step", draw);
  draw();
}

/**
 * The waste comes round again, so it stands before the stock.
 * @param {Position} position
 */
function tokensOf({ waste, stock }) {
  const drawn = waste.map(token);
  for (const card of drawn) card.classList.add("drawn");
  const row = element("p", "", ...drawn, ...stock.map(token));
  row.setAttribute("aria-hidden", "true");
  return row;
}

/** @param {Position} position */
function wordsFor({ stock, columns }) {
  const names = (/** @type {readonly Card[]} */ cards) => cards.map(describeCard).join(", ");
  const sentences = columns.map(
    ({ down }, index) =>
      down.length &&
      gettext("Face down in column %(number)s, from the top: %(cards)s.", {
        number: index + 1,
        cards: names([...down].reverse()),
      }),
  );
  sentences.push(stock.length && gettext("In the stock: %(cards)s.", { cards: names(stock) }));
  return element("p", "visually-hidden", sentences.filter(Boolean).join(" "));
}
