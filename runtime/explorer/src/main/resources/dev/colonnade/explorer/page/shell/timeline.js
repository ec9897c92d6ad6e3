import { count, plural } from "../core/format.js";
import { session } from "../core/session.js";
import { button, iconButton, setEnabled } from "../ui/controls.js";
import { h, setAttributes, setClipped, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { command } from "../ui/toast.js";
import { canPlay, canStep, playOrPause, seek, step } from "../ui/transport.js";
import { historyControls } from "./history.js";
import { scrubber } from "./scrubber.js";

/**
 * The bar at the bottom. Its size never changes, so the slider stays under the pointer when the past begins.
 * @returns {View}
 */
export function timeline() {
  const back = iconButton("stepBack", "Step back", () => step(-1), { id: "step-back" });
  const play = button({ id: "play", class: "icon-button" }, playOrPause, icon("play"), icon("pause"));
  const forward = iconButton("stepForward", "Step forward", () => step(1), { id: "step-forward" });
  const slider = scrubber();
  const history = historyControls();
  const state = h("span", { id: "time-state", role: "status" });
  const tick = h("strong", { id: "timeline-tick" });
  const detail = h("span", { id: "time-detail", class: "clip" });

  const forgets = "Restores the game to this moment, and forgets what came after";
  const pastActions = h(
    "div",
    { id: "past-actions", class: "row" },
    button({ id: "to-present" }, () => seek(session.status?.last ?? 0), "Back to the present"),
    button({ id: "rewind", title: forgets }, () => command("rewind", { play: false }), "Rewind the game to here"),
    button({ id: "resume", title: forgets }, () => command("rewind", { play: true }), "Resume from here"),
  );
  const node = h(
    "section",
    { id: "timeline", "aria-label": "Timeline" },
    h("div", { class: "row time-summary" }, state, tick, detail, pastActions, history.node),
    h("div", { class: "row" }, back, play, forward, slider.node),
  );

  return {
    node,
    update(status) {
      const past = status.mode === "live" && status.past;
      const action = status.playing ? "Pause" : "Play";
      if (!past && pastActions.contains(document.activeElement)) play.focus();
      pastActions.hidden = !past;
      document.body.classList.toggle("past", past);
      setAttributes(node, {
        "data-playing": status.playing && !session.fault,
        "data-past": past,
        "data-moment": status.moment,
      });
      setAttributes(play, { "aria-label": action, title: past ? "Play on from the present" : action });
      setEnabled(play, canPlay(status));
      setEnabled(back, canStep(status, -1));
      setEnabled(forward, canStep(status, 1));
      setText(state, stateName(status));
      setText(tick, `Tick ${count(status.tick)}`);
      setClipped(detail, past ? `${plural(status.last - status.moment, "tick")} ago` : (status.label ?? ""));
      slider.update(status);
      history.update(status);
    },
  };
}

/** @param {Api.Status} status */
function stateName({ mode, playing, past }) {
  if (session.fault) return "No answer";
  if (mode === "saves") return "Save";
  if (mode === "recording") return playing ? "Replaying" : "Replay";
  return past ? "In the past" : playing ? "Live" : "Paused";
}
