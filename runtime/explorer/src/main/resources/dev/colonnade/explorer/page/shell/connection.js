import { route } from "../core/route.js";
import { session } from "../core/session.js";
import { byId, setText } from "../ui/dom.js";

/** Says what is wrong with the connection: as the whole page before the first answer, and as a banner after it. */
export function showConnection() {
  const [title, advice] = describe();
  document.body.classList.toggle("starting", !session.status);
  byId("connection").hidden = !title;
  setText(byId("connection-title"), title);
  setText(byId("connection-advice"), advice);
}

/** @returns {[title: string, advice: string]} */
function describe() {
  const { fault, status } = session;
  if (!route.token)
    return ["This link has no token.", "Open the whole link that the game printed, with its #token part."];
  switch (fault?.status) {
    case undefined:
      return [status ? "" : "Connecting to the game…", ""];
    case 401:
      return [
        "The game does not accept this token.",
        "Each run has its own. Open the link that the game printed last.",
      ];
    case 503:
      return ["The game is not answering.", "It may be loading, or stopped at a breakpoint. This page keeps trying."];
    case 0:
      return ["The game has ended, or cannot be reached.", "This page keeps trying. A new run prints a new link."];
    default:
      return ["The game refused this page.", fault?.message ?? ""];
  }
}
