/** @import { Moment, Review } from "../../search/review/method.js" */
/** @import { Timeline } from "../viewer/timeline.js" */
import { element } from "../shared/dom.js";
import { formatNumber, gettext } from "../shared/text.js";
import { svg } from "./svg.js";

/** A line that lost only a move or two should look nearly flat. */
const LEAST_RANGE = 6;

/** The shortest known win along the player's line, drawn so that it is the slider. */
export class Graph {
  #timeline;
  #par;
  #plot = element("div", "plot");
  #label = element("b", "");
  #dot = element("i", "");
  #cursor = element("div", "cursor", this.#label, this.#dot);
  /**
   * The length at each value of the slider.
   * @type {readonly number[]}
   */
  #lengths = [];
  #lowest = 0;
  #range = 1;

  /**
   * @param {Timeline} timeline
   * @param {number} par
   */
  constructor(timeline, par) {
    this.#timeline = timeline;
    this.#par = par;
    const graph = element("div", "graph", this.#plot, this.#cursor);
    graph.setAttribute("aria-hidden", "true");
    const { slider } = timeline;
    slider.after(graph);

    // On an iPhone a slider follows only a finger that began on its thumb.
    slider.onpointerdown = slider.onpointermove = ({ buttons, clientX }) => {
      if (buttons !== 1) return;
      const { x, width } = graph.getBoundingClientRect();
      const count = Math.round(((clientX - x) / width) * timeline.line.length);
      if (count !== timeline.count) timeline.goTo(count);
    };
  }

  /**
   * @param {Review} review
   * @param {Moment} [watched] Its better line is on the slider, and branches off the player's.
   */
  draw({ lengths, moments }, watched) {
    const own = lengths[lengths.length - 1];
    this.#lowest = Math.min(this.#par, lengths[0]);
    this.#range = Math.max(LEAST_RANGE, this.#par - this.#lowest, own - this.#lowest);
    this.#lengths = watched ? lengthsAlong(watched, lengths) : lengths;

    const curve = this.#pathOf(this.#lengths);
    const shapes = [
      svg("path", { class: "area", d: `${curve}V100H0z` }),
      svg("path", { class: "par", d: `M0,${this.#y(this.#par)}H100` }),
      svg("path", { class: "curve", d: curve }),
    ];
    if (watched)
      shapes.unshift(
        svg("path", {
          class: "left-behind",
          d: this.#pathOf(lengths.slice(0, this.#lengths.length)),
        }),
      );
    else shapes.push(...moments.map((moment) => this.#rise(moment)));

    const par = element("span", "par", gettext("Par %(par)s", { par: this.#par }));
    par.style.top = `${this.#y(this.#par)}%`;
    this.#plot.replaceChildren(
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...shapes),
      par,
    );
  }

  /** Moves the cursor to the slider's value, and returns the length there. */
  follow() {
    const { count } = this.#timeline;
    const length = this.#lengths[count];
    this.#cursor.style.left = `${this.#x(count)}%`;
    this.#dot.style.top = `${this.#y(length)}%`;
    this.#label.textContent = formatNumber(length);
    return length;
  }

  /** @param {readonly number[]} lengths */
  #pathOf(lengths) {
    const rises = lengths.map((length, made) =>
      made && length > lengths[made - 1]
        ? `H${this.#x(made - 1)}L${this.#x(made)},${this.#y(length)}`
        : "",
    );
    return `M0,${this.#y(lengths[0])}${rises.join("")}H${this.#x(lengths.length - 1)}`;
  }

  /** @param {Moment} moment */
  #rise({ number, cost, line, kind }) {
    const from = `${this.#x(number - 1)},${this.#y(line.length)}`;
    const to = `${this.#x(number)},${this.#y(line.length + cost)}`;
    return svg("path", {
      class: kind === "hindsight" ? "rise hindsight" : "rise",
      d: `M${from}L${to}`,
    });
  }

  /** @param {number} made */
  #x(made) {
    return (100 * made) / (this.#lengths.length - 1);
  }

  /** @param {number} length */
  #y(length) {
    return 100 - (100 * (length - this.#lowest)) / this.#range;
  }
}

/**
 * A better line loses nothing more once it has parted from the player's.
 * @param {Moment} moment
 * @param {readonly number[]} lengths
 */
const lengthsAlong = ({ number, line }, lengths) =>
  Array.from({ length: line.length + 1 }, (_, made) =>
    made < number ? lengths[made] : line.length,
  );
