import { changed } from "../core/changes.js";
import { count } from "../core/format.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { isMoving, seek, step } from "../ui/transport.js";

/**
 * The slider over the moments that can be shown.
 * @returns {View}
 */
export function scrubber() {
  const slider = h("input", { id: "scrubber", type: "range", "aria-label": "Moment" });
  const first = h("span", { id: "first-moment" });
  const last = h("span", { id: "last-moment" });
  let dragging = false;
  /** @type {number | null} the moment that the right arrow was last pressed at */
  let leaving = null;

  function fill() {
    const [min, max] = [Number(slider.min), Number(slider.max)];
    slider.style.setProperty("--share", String(max > min ? (slider.valueAsNumber - min) / (max - min) : 0));
  }

  slider.addEventListener("input", () => {
    fill();
    seek(slider.valueAsNumber);
  });
  slider.addEventListener("keydown", ({ key }) => {
    leaving = key === "ArrowRight" || key === "ArrowUp" ? slider.valueAsNumber : null;
  });
  slider.addEventListener("pointerdown", () => (dragging = !slider.disabled));
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      if (dragging) changed();
      dragging = false;
    });
  }

  return {
    node: h("div", { class: "row scrubber" }, first, slider, last),
    update(status) {
      // The thumb is the user's until the game has caught up with it.
      if (dragging || isMoving()) return;
      // A seek falls back from a gap in history, and only a step crosses it.
      if (leaving === status.moment && leaving < status.last && !status.playing) step(1);
      leaving = null;
      setAttributes(slider, {
        min: status.first,
        max: status.last,
        disabled: status.first === status.last,
        "aria-valuetext": `Tick ${status.tick}`,
      });
      slider.valueAsNumber = status.moment;
      setText(first, count(status.first));
      setText(last, count(status.last));
      fill();
    },
  };
}
