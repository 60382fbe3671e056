// Turns the stack of layers, by its buttons or by dragging. The angle outlives a swap.

const PIXELS_PER_TURN = 90;

let turned = 0;
let heldAt = null;

function turn(by) {
  turned += by;
  document.documentElement.style.setProperty("--turned", turned);
}

function release() {
  heldAt = null;
  document.querySelector(".turntable")?.classList.remove("held");
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-turn]");
  if (!button) return;
  event.preventDefault();
  turn(Number(button.dataset.turn));
});

document.addEventListener("pointerdown", (event) => {
  const turntable = event.target.closest(".turntable");
  if (!turntable || event.target.closest("[data-turn]")) return;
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
