// What a tap means depends on the answer to the one before: the first is the start, the second the
// target. So on a slow network taps wait their turn, and a double tap counts once.

const DOUBLE_TAP_MS = 350;

let answering = null; // The request for the tap in hand.
let waiting = []; // The ids of the squares tapped since.
let lastTap = {};

function isRepeat(square) {
  // Tapping twice is how a square is blocked and freed again.
  if (square.id !== lastTap.id || square.closest(".blocking")) return false;
  return Boolean(answering) || Date.now() - lastTap.at < DOUBLE_TAP_MS;
}

document.addEventListener("click", (event) => {
  const square = event.target.closest("#board button[name]");
  if (!square) return;
  if (isRepeat(square)) return event.preventDefault();
  lastTap = { id: square.id, at: Date.now() };
  if (!answering) return;
  event.preventDefault();
  waiting.push(square.id);
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  answering = ctx.sourceElement.id === "board" ? ctx : null;
  if (!answering) [waiting, lastTap] = [[], {}];
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx !== answering) return;
  answering = null;
  const next = document.getElementById(waiting.shift());
  if (ctx.response && next?.name) next.form.requestSubmit(next);
  else waiting = [];
});
