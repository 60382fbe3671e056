// The speaker button, and a few notes on a wooden xylophone for each move and each win.

const speaker = document.getElementById("speaker");

// Semitones above the A of 440 Hz.
const TUNES = { on: [3, 10], move: [3], yes: [7, 10], no: [3, -2], refused: [-12, -13], win: [3, 7, 10, 15, 10, 15] };
const NOTE_SECONDS = 0.1;

let audio = null;
let lastNews = news();

const isOn = () => speaker.getAttribute("aria-pressed") === "true";

function news() {
  return [...document.querySelectorAll("[data-announce]")].map((element) => element.textContent).join();
}

function strike(semitones, at) {
  const [note, loudness] = [audio.createOscillator(), audio.createGain()];
  note.type = "triangle";
  note.frequency.value = 440 * 2 ** (semitones / 12);
  loudness.gain.setValueAtTime(0.2, at);
  loudness.gain.exponentialRampToValueAtTime(0.001, at + 0.3);
  note.connect(loudness).connect(audio.destination);
  note.start(at);
  note.stop(at + 0.3);
}

function play(tune, wait = 0) {
  if (!isOn() || !audio) return;
  TUNES[tune].forEach((semitones, index) => strike(semitones, audio.currentTime + wait + index * NOTE_SECONDS));
}

// A browser lets sound start only during a tap or a key press.
function wake() {
  if (!isOn()) return;
  audio ??= new AudioContext();
  audio.resume();
}

// Storage throws where cookies are blocked. The button then lasts for one page.
try {
  speaker.setAttribute("aria-pressed", localStorage.getItem("sound") === "on");
} catch {}
speaker.hidden = false;

speaker.addEventListener("click", () => {
  speaker.setAttribute("aria-pressed", !isOn());
  wake();
  play("on");
  try {
    localStorage.setItem("sound", isOn() ? "on" : "off");
  } catch {}
});

document.addEventListener("click", wake, true);
document.addEventListener("win", () => play("win", 0.3));

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (lastNews === (lastNews = news()) || !lastNews) return;
  const answer = ["yes", "no"].find((name) => ctx.sourceEvent?.submitter?.classList.contains(name));
  play(document.querySelector(".problem[data-announce]") ? "refused" : (answer ?? "move"));
});
