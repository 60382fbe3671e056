// Plays the film that the server drew. An element with data-at="3" appears at frame 3, and the
// board's data-trail gives the knight's layer, row and column in each frame.

const HOP_MS = 450;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const byId = (id) => document.getElementById(id);

let film = null;
let timer = null;
let speed = "1";

function squareAt(view, [layer, row, column]) {
  return view.querySelectorAll(".layer")[layer].children[row].children[column];
}

// Offsets are in squares, not pixels, so a resize in mid-air changes nothing.
function flight(view, from, to) {
  const [down, across] = [from[1] - to[1], from[2] - to[2]];
  const layers = from[0] - to[0];
  if (layers && view.id === "board") {
    const [start, end] = [from, to].map((place) => squareAt(view, place).getBoundingClientRect());
    const [x, y] = [(start.x - end.x) / end.width, (start.y - end.y) / end.height];
    return [{ translate: `${x}em ${y}em` }, { scale: 1.6 }, { translate: "0 0" }];
  }
  const offset = (keep) => {
    const [x, y, z] = [across, down, layers].map((steps) => (keep(steps) ? steps : 0));
    return `${x}em ${y}em calc(${z} * var(--rise, 0px))`;
  };
  // The long leg of the L comes first, which leaves the single step to go.
  const elbow = { translate: offset((steps) => Math.abs(steps) === 1), scale: 1.25, offset: 0.62 };
  return [{ translate: offset(() => true) }, elbow, { translate: "0 0 0" }];
}

// A big board scrolls inside its tray. The page itself is left alone.
function keepInSight(square) {
  const tray = square.closest(".shelves");
  if (!tray) return;
  const layer = square.closest('[role="group"]');
  const margin = layer ? 0 : 2 * square.offsetWidth;
  const [inner, outer] = [layer ?? square, tray].map((element) => element.getBoundingClientRect());
  const beyond = (low, high) =>
    Math.min(0, inner[low] - margin - outer[low]) || Math.max(0, inner[high] + margin - outer[high]);
  tray.scrollBy(beyond("left", "right"), beyond("top", "bottom"));
}

function moveKnight(from, to, duration) {
  for (const piece of document.querySelectorAll(".piece")) {
    const view = piece.closest("#board, .tower");
    for (const animation of piece.getAnimations()) animation.cancel();
    squareAt(view, to).append(piece);
    if (!view.matches(".blocking")) keepInSight(piece.parentElement);
    if (duration && from !== to) piece.animate(flight(view, from, to), { duration, easing: "ease-in-out" });
  }
}

function reveal(frame) {
  for (const element of film.timed) element.classList.toggle("later", Number(element.dataset.at) > frame);
}

function goTo(frame, duration = 0) {
  const place = (at) => film.trail[Math.min(at, film.trail.length - 1)];
  const isHop = Math.abs(frame - film.frame) === 1 && !stillness.matches;
  moveKnight(place(film.frame), place(frame), isHop ? duration : 0);
  // A step gets its number when the knight lands on it.
  const landing = document.querySelector(".piece").getAnimations()[0];
  reveal(landing ? Math.min(frame, film.frame) : frame);
  film.frame = frame;
  landing?.addEventListener("finish", () => film && reveal(film.frame));
}

function setPlaying(next) {
  clearTimeout(timer);
  timer = next;
  byId("play")?.setAttribute("aria-label", next ? "Pause" : "Play");
}

function advance() {
  const beat = film.beat / Number(speed);
  goTo(film.frame + 1, beat * 0.85);
  setPlaying(film.frame < film.last ? setTimeout(advance, beat) : null);
}

function replay() {
  goTo(0);
  setPlaying(setTimeout(advance, 200));
}

function step(by) {
  setPlaying(null);
  goTo(Math.max(0, Math.min(film.frame + by, film.last)), HOP_MS);
  const square = film.trail.length > 1 ? `: ${document.querySelector("#board .piece").parentElement.id}` : "";
  byId("announcer").textContent = `${film.frame} of ${film.last}${square}`;
}

function togglePlay() {
  if (timer) setPlaying(null);
  else if (film.frame === film.last) replay();
  else advance();
}

// A paused film is part of the state, so it goes in the address.
function saveFrame() {
  const url = new URL(location);
  if (timer || film.frame === film.last) url.searchParams.delete("step");
  else url.searchParams.set("step", film.frame);
  history.replaceState(history.state, "", url);
}

function load() {
  setPlaying(null);
  const before = film;
  const board = byId("board");
  const trail = JSON.parse(board?.dataset.trail ?? "[]");
  film = null;
  if (!trail.length) return;

  const player = byId("player")?.dataset;
  const last = Number(player?.last ?? trail.length - 1);
  const timed = document.querySelectorAll("[data-at]");
  const key = `${last} ${board.dataset.trail}`;
  film = { trail, last, timed, key, frame: Number(player?.frame ?? last), beat: Number(player?.beat) };
  goTo(film.frame);
  if (player) {
    byId("speed").value = speed;
    if ("autoplay" in player && key !== before?.key && !stillness.matches) replay();
  } else if (last && before?.last === last - 1) {
    // With no controls, someone is playing: show just the hop that they made.
    film.frame = last - 1;
    goTo(last, HOP_MS);
  }
}

const ACTIONS = { replay, play: togglePlay, "step-back": () => step(-1), "step-on": () => step(1) };

document.addEventListener("click", (event) => {
  const action = ACTIONS[event.target.closest("#player > *")?.id];
  if (!action) return;
  event.preventDefault();
  action();
  saveFrame();
});

document.addEventListener("change", (event) => {
  if (event.target.id === "speed") speed = event.target.value;
});

document.addEventListener("htmx:before:swap", () => setPlaying(null));
document.addEventListener("htmx:after:swap", load);
load();
