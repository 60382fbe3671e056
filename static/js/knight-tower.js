// Turns the stack of layers, by its buttons or by dragging. The angle outlives a swap.

const TURNS = 8;
const PIXELS_PER_TURN = 90;

let turned = null; // Until the stack is turned here, it stands as the server drew it.
let heldAt = null;

function turn(by) {
  turned ??= Number(getComputedStyle(document.querySelector(".tower")).getPropertyValue("--turn"));
  turned += by;
  document.documentElement.style.setProperty("--turned", turned);
}

function saveTurn() {
  if (turned === null || !document.querySelector(".tower")) return;
  const url = new URL(location);
  url.searchParams.set("turn", ((Math.round(turned) % TURNS) + TURNS) % TURNS);
  history.replaceState(history.state, "", url);
}

function release() {
  if (heldAt === null) return;
  heldAt = null;
  document.querySelector(".turntable")?.classList.remove("held");
  saveTurn();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-turn]");
  if (!button) return;
  event.preventDefault();
  turn(Number(button.dataset.turn));
  saveTurn();
});

document.addEventListener("pointerdown", (event) => {
  const turntable = event.target.closest(".turntable");
  if (!turntable || event.button || event.target.closest("[data-turn], .dot")) return;
  turntable.classList.add("held");
  heldAt = event.clientX;
});

document.addEventListener("pointermove", (event) => {
  if (heldAt === null) return;
  turn((heldAt - event.clientX) / PIXELS_PER_TURN);
  heldAt = event.clientX;
});

document.addEventListener("pointerup", release);
document.addEventListener("pointercancel", release);
document.addEventListener("htmx:after:swap", saveTurn);
