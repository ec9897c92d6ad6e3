import { rounded } from "../../core/format.js";
import { h } from "../../ui/dom.js";
import { isDark, themed } from "../../ui/theme.js";

/** A number gets one of this many shades, so that dots can be drawn in a few batches. */
const SHADES = 32;

/** Hues this far apart never repeat, and neighbours in a long list differ much. */
const GOLDEN_ANGLE = 137.5;

/** How the third field colours the dots, and the legend that says so. */
export function colouring() {
  const node = h("div", { id: "map-legend", class: "row legend" });
  /** @type {[number, number] | null} it only grows, so that a colour keeps its meaning */
  let range = null;
  let legend = "";

  /**
   * @param {unknown[]} content what the legend depends on
   * @param {() => HTMLElement[]} create
   */
  function showLegend(content, create) {
    const key = JSON.stringify([isDark(), content]);
    if (key !== legend) node.replaceChildren(...create());
    legend = key;
  }

  return {
    node,
    reset: () => (range = null),
    /**
     * Updates the legend.
     * @param {Api.Plot} plot
     * @param {string} field
     * @returns {(value: number | null) => string} the colour of a value
     */
    scale({ colour, categories }, field) {
      if (!field || !colour) {
        const plain = themed("accent");
        showLegend([], () => []);
        return () => plain;
      }
      const none = themed("no-value");
      const missing = colour.includes(null) ? [swatch(none, "no value")] : [];
      if (categories) {
        const colours = categoryColours(categories.length);
        showLegend([categories, missing.length], () => [
          ...categories.map((name, at) => swatch(colours[at] ?? none, name)),
          ...missing,
        ]);
        return (value) => colours[value ?? -1] ?? none;
      }
      const [low, high] = d3.extent([...colour, ...(range ?? [])], (value) => (Number.isFinite(value) ? value : null));
      if (low !== undefined) range = d3.nice(low, high, 5);
      const shades = numberColours();
      const shade = d3.scaleQuantize(range ?? [0, 1], shades).unknown(none);
      showLegend([range, missing.length], () => [...(range ? [ramp(shades, range)] : []), ...missing]);
      return (value) => shade(value ?? NaN);
    },
  };
}

/** @param {number} size */
function categoryColours(size) {
  const few = size <= d3.schemeObservable10.length;
  const colours = few
    ? d3.schemeObservable10
    : d3.range(size).map((at) => d3.hcl(at * GOLDEN_ANGLE, 55, at % 2 ? 68 : 50).formatHex());
  return colours.map((colour) =>
    d3
      .rgb(colour)
      .brighter(isDark() ? 0.6 : -0.2)
      .formatHex(),
  );
}

/** Viridis, without the end that would vanish in the background. */
function numberColours() {
  const part = isDark() ? d3.interpolateNumber(0.25, 1) : d3.interpolateNumber(0, 0.88);
  return d3.quantize((share) => d3.interpolateViridis(part(share)), SHADES);
}

/**
 * @param {string} colour
 * @param {string} name
 */
function swatch(colour, name) {
  const dot = h("span", { class: "swatch" });
  dot.style.background = colour;
  return h("span", { class: "row" }, dot, h("span", { class: "clip", title: name }, name));
}

/**
 * @param {string[]} shades
 * @param {[number, number]} range
 */
function ramp(shades, [low, high]) {
  const bar = h("span", { class: "ramp" });
  bar.style.background = `linear-gradient(to right, ${shades.join()})`;
  return h("span", { class: "row" }, rounded(low), bar, rounded(high));
}
