// Which of the device's voices reads a language.

// Apple lists its joke and robot voices first. Their names are translated, but not their addresses.
const JOKES = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jacques|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const JOKE_ADDRESSES = /com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex)[A-Z]\w+$)/;
// Chrome on a Mac gives no such address, so there the usual voices must be known by name.
const USUAL = /^(Samantha|Daniel|Anna|Mónica|Paulina|Thomas|Amélie)\b/;

// Android writes "en_GB", and Firefox there "eng-GBR-f00".
function partsOf(tag) {
  const [language, region = ""] = tag.toLowerCase().split(/[-_]/);
  return [/^[a-z]{3}$/.test(language) ? new Intl.Locale(language).language : language, region.slice(0, 2)];
}

export const languageOf = (tag) => partsOf(tag)[0];

// A voice that is not local sends the words to another site.
export const ownVoices = () =>
  (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && !JOKES.test(voice.name) && !JOKE_ADDRESSES.test(voice.voiceURI),
  );

export function voiceFor(tag) {
  const all = ownVoices().filter((voice) => languageOf(voice.lang) === languageOf(tag));
  const natural = all.filter((voice) => !/espeak/i.test(voice.name)); // A Chromebook has both.
  const voices = natural.length ? natural : all;
  const accents = [tag, document.documentElement.lang, ...navigator.languages].map((accent) => partsOf(accent).join());
  const inAccent = accents.map((accent) => voices.filter((voice) => partsOf(voice.lang).join() === accent));
  const best = inAccent.find((some) => some.length) ?? voices;
  const chosen = best.filter((voice) => voice.default); // Safari says this of every voice.
  const choices = chosen.length ? chosen : best;
  return choices.find((voice) => USUAL.test(voice.name)) ?? choices[0];
}
