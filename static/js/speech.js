// While the speaker is on, reads out each new question, guess and result in the language of its
// `lang`. Only the device's own voices are used: the others send the words to another site.

const speaker = document.getElementById("speaker");
const noVoice = document.getElementById("no-voice");
const synth = window.speechSynthesis;

const LINES = "main :is(#prompt, [data-announce]):not(.unseen)";
const VOICES_WAIT_MS = 1500;
const NOTICE_MS = 6000;

let lastLines = [];
let reading = 0; // Counts up, so that a reading which waited for the voices can tell it is stale.
let noticeTimer;
let hasBeenTapped = false;
const knownVoiceless = new Set();

const isOn = () => speaker.getAttribute("aria-pressed") === "true";
const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

// Some browsers list their voices only a moment after they are first asked.
const voicesListed = new Promise((resolve) => {
  if (!synth || (isOn() && synth.getVoices().length)) return resolve();
  synth.addEventListener?.("voiceschanged", resolve);
  setTimeout(resolve, VOICES_WAIT_MS);
});

function voiceFor(tag) {
  const voices = (synth?.getVoices() ?? []).filter((voice) => voice.localService && languageOf(voice.lang) === languageOf(tag));
  const accents = [tag, document.documentElement.lang, ...navigator.languages];
  const inAccent = accents.map((accent) => voices.filter((voice) => voice.lang.replace("_", "-") === accent));
  const best = inAccent.find((some) => some.length) ?? voices;
  return best.find((voice) => voice.default) ?? best[0];
}

function speak(text, voice) {
  synth.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}

// One for each run of words in one language: a sentence can hold a name in another.
function phrasesOf(line) {
  const phrases = [];
  const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (parentElement.closest('[aria-hidden="true"]')) continue;
    const { lang } = parentElement.closest("[lang]");
    const last = phrases.at(-1);
    if (last && languageOf(last.lang) === languageOf(lang)) last.text += data;
    else phrases.push({ lang, text: data });
  }
  return phrases.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

// A device with no voice at all says so only when it is asked to read, and not on every page.
function sayThereIsNoVoice(lang, wasAsked) {
  const hasOthers = synth?.getVoices().some((voice) => voice.localService);
  if (!wasAsked && (!hasOthers || knownVoiceless.has(languageOf(lang)))) return;
  knownVoiceless.add(languageOf(lang));
  noVoice.textContent = hasOthers ? noVoice.dataset.forLanguage : noVoice.dataset.atAll;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => noVoice.replaceChildren(), NOTICE_MS);
}

async function read(lines, wasAsked = true) {
  const mine = ++reading;
  if (!synth?.getVoices().length) await voicesListed;
  if (mine !== reading || !isOn()) return;
  synth?.cancel();
  for (const { lang, text } of lines.flatMap(phrasesOf)) {
    const voice = voiceFor(lang);
    if (voice) speak(text.replace(/\s+/g, " ").trim(), voice);
    else sayThereIsNoVoice(lang, wasAsked);
  }
}

function readWhatIsNew() {
  const lines = [...document.querySelectorAll(LINES)];
  const fresh = lines.filter((line) => !lastLines.includes(line.textContent));
  lastLines = lines.map((line) => line.textContent);
  if (isOn() && fresh.length) read(fresh, false);
}

// iOS stays silent until something has been said during a tap, even if that is nothing.
function wake() {
  if (hasBeenTapped || !isOn()) return;
  hasBeenTapped = true;
  const voice = voiceFor(document.documentElement.lang);
  if (voice) speak("", voice);
}

speaker.addEventListener("click", () => {
  synth?.cancel();
  noVoice.replaceChildren();
  wake();
  const lines = [...document.querySelectorAll(LINES)];
  if (isOn()) read(lines.length ? lines : [speaker]);
});

document.addEventListener("click", wake, true);
document.addEventListener("click", ({ target }) => {
  const prompt = target.closest("#prompt");
  if (prompt && isOn()) read([prompt]);
});
document.addEventListener("htmx:after:swap", readWhatIsNew);
addEventListener("pagehide", () => isOn() && synth?.cancel());
readWhatIsNew();
