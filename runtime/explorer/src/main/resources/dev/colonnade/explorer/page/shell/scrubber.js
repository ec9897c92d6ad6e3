import { changed } from "../core/changes.js";
import { count } from "../core/format.js";
import { session } from "../core/session.js";
import { h, setAttributes, setText } from "../ui/dom.js";
import { seek } from "../ui/transport.js";

/**
 * The slider over the moments that can be shown.
 * @returns {View}
 */
export function scrubber() {
  const slider = h("input", { id: "scrubber", type: "range", "aria-label": "Moment" });
  const first = h("span", { id: "first-moment" });
  const last = h("span", { id: "last-moment" });
  let dragging = false;

  function fill() {
    const [min, max] = [Number(slider.min), Number(slider.max)];
    slider.style.setProperty("--share", String(max > min ? (slider.valueAsNumber - min) / (max - min) : 0));
  }

  slider.addEventListener("input", () => {
    fill();
    seek(slider.valueAsNumber);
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
      if (dragging || session.busy) return;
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
