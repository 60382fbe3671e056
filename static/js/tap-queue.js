// What a tap means depends on the answer to the one before. So on a slow link, taps and keys wait
// their turn, and each is then made on the page that has arrived, if that still offers it.
//   id="hint"       is how a control whose address changes is known again
//   id="prompt"     holds a question: a button is never pressed for one that was not seen
//   data-any-time   marks a button that answers no question, such as Back

const CONTROLS = "main :is(a[href], button, [type=radio])";
const NOTHING_TO_DO = '[aria-disabled="true"], [aria-current]'; // As after an impatient second tap.

let answering = null; // The request for the tap in hand.
let waiting = [];
let promptAtPress = null;

const prompt = () => document.getElementById("prompt")?.textContent;
const words = (control) => control.textContent.trim();
const controls = () => [...document.querySelectorAll(CONTROLS)];

function asksServer(control) {
  if (control.type === "radio") return Boolean(control.closest('[hx-trigger*="change"]'));
  const submits = control.type === "submit" && control.form;
  return [control, submits].some((element) => element && element.hasAttribute("data-htmx-powered"));
}

function destination(control) {
  if (control.type === "radio") return `${control.name}=${control.value}`;
  if (!control.form) return control.getAttribute("href") ?? words(control);
  const fields = [...new FormData(control.form)].filter(([name]) => !["csrf_token", "form_id"].includes(name));
  const action = control.getAttribute("formaction") ?? control.form.getAttribute("action");
  return JSON.stringify([action, control.name, control.value, fields]);
}

function describe(control, seen) {
  const { id, value } = control;
  const href = control.getAttribute("href");
  const isAnswer = control.matches("button:not([data-any-time])");
  return { id, value, href, isAnswer, seen, words: words(control), destination: destination(control) };
}

function findAgain(tap) {
  if (!tap.id) return controls().find((control) => destination(control) === tap.destination);
  const control = document.getElementById(tap.id);
  // A square keeps its value whatever is drawn on it. Anything else must still say the same.
  return control && ((tap.value && control.value === tap.value) || words(control) === tap.words) ? control : null;
}

const answersUnseen = (tap) => tap.isAnswer && tap.seen !== prompt();

// A link in an SVG has no click().
const press = (control) => control?.click ? control.click() : control?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

function takeNext() {
  while (!answering && waiting.length) {
    const tap = waiting.shift();
    const control = findAgain(tap);
    if (!control && !tap.id && tap.href) location.assign(tap.href);
    else if (!answersUnseen(tap) && !control?.matches(NOTHING_TO_DO)) press(control);
  }
}

function holdBack(event) {
  const control = event.target.closest(CONTROLS);
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!control || opensElsewhere || !asksServer(control)) return;
  // The question can also change between a finger's falling and its lifting.
  const tap = describe(control, event.detail && promptAtPress ? promptAtPress : prompt());
  promptAtPress = null;
  if (!answering && !answersUnseen(tap)) return;
  event.preventDefault();
  event.stopPropagation();
  if (answering) waiting.push(tap);
}

document.addEventListener("pointerdown", () => (promptAtPress = prompt()), true);
document.addEventListener("click", holdBack, true);

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (["click", "submit", "change"].includes(ctx.sourceEvent?.type)) answering = ctx;
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx !== answering) return;
  answering = null;
  // The page says why a tap failed, and those after it were made in the belief that it worked.
  if (ctx.status !== "swapped" || ctx.target === "#trouble") waiting = [];
  queueMicrotask(takeNext); // By then htmx has finished with this request.
});

document.addEventListener("htmx:before:history:restore", () => answering?.request.abort());
