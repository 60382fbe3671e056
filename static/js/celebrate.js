// Confetti when a win arrives, and a "win" event for whatever else wants to join in.
//   data-celebrate          marks the words that announce a win
//   data-celebrate="name"   does too, for a win that several screens announce

const PIECES = 40;
const FLIGHT_MS = 1700;
const FIRST_WAIT_MS = 250; // For the winning move to be drawn.

const findWin = () => document.querySelector("[data-celebrate]");
const between = (low, high) => low + Math.random() * (high - low);

let path = location.pathname;
let shown = findWin();
const celebrated = new Set([shown?.dataset.celebrate]);

function toss(piece, from) {
  const [across, up, spin] = [between(-1, 1) * Math.min(innerWidth / 2, 320), between(0, 220), between(-400, 400)];
  const at = (share, y) => `translate(${from.x + across * share}px, ${from.y + y}px) rotate(${spin * share}deg)`;
  const flight = [
    { transform: `${at(0, 0)} scale(0)`, easing: "ease-out" },
    { transform: `${at(0.7, -up)} scale(1)`, opacity: 1, offset: 0.25, easing: "ease-in" },
    { opacity: 1, offset: 0.85 },
    { transform: `${at(1, between(150, 400))} scale(1)`, opacity: 0 },
  ];
  return piece.animate(flight, { duration: FLIGHT_MS * between(0.7, 1), delay: FIRST_WAIT_MS, fill: "both" }).finished;
}

async function throwConfetti(words) {
  const { left, top, width, height } = words.getBoundingClientRect();
  const from = { x: left + width / 2, y: top + height / 2 };
  const confetti = document.body.appendChild(document.createElement("div"));
  confetti.className = "confetti";
  const pieces = Array.from({ length: PIECES }, () => confetti.appendChild(document.createElement("i")));
  await Promise.allSettled(pieces.map((piece) => toss(piece, from)));
  confetti.remove();
}

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const win = findWin();
  const name = win?.dataset.celebrate;
  // A win that is reached by Back, or by a link from another page, is an old one.
  const wasPlayed = path === location.pathname || ctx.request.method === "POST";
  const isNew = win && (name ? !celebrated.has(name) : !shown);
  [path, shown] = [location.pathname, win];
  celebrated.add(name);
  if (!isNew || !wasPlayed || ctx.request.headers["HX-History-Restore-Request"]) return;
  document.dispatchEvent(new Event("win"));
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) throwConfetti(win);
});
