// Moves the drill's clock on between hops. The time that counts is the server's.

let shownAt = performance.now();

document.addEventListener("htmx:after:swap", () => (shownAt = performance.now()));

setInterval(() => {
  const clock = document.getElementById("clock");
  if (!clock) return;
  const seconds = Math.floor((Number(clock.dataset.elapsed) + performance.now() - shownAt) / 1000);
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}, 250);
