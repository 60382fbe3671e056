// Around each htmx swap: keep focus, announce the result, and say when the server is away.

const trouble = document.getElementById("trouble");
const announcer = document.getElementById("announcer");
const RETRY_MS = 2000;
const PATIENCE_MS = 3000;
// A proxy answers with these for a server that is not there.
const NO_SERVER = [502, 504];

let path = location.pathname;
let away = false;
let pollFailed = false;
let behindAddress = false;

const isPoll = (ctx) => ctx?.sourceEvent?.type === "every";
const news = () => [...document.querySelectorAll("[data-announce]")].map((element) => element.textContent.trim()).join(" ");

function rescueFocus() {
  if (document.activeElement && document.activeElement !== document.body) return;
  const target = document.querySelector("[data-focus]") ?? document.querySelector("main h1") ?? document.querySelector("main");
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function say(message) {
  const line = document.createElement("p");
  line.textContent = message;
  trouble.replaceChildren(line);
}

function serverAnswers() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  return fetch("/healthz", { signal: patience.signal }).then(
    (response) => !NO_SERVER.includes(response.status),
    () => false,
  );
}

async function waitForServer(ctx) {
  // The browser's Back button changes the address even when the page cannot follow.
  if (ctx.request.headers["HX-History-Restore-Request"]) behindAddress = true;
  if (away) return;
  away = true;
  say(trouble.dataset.away);
  while (!(await serverAnswers())) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  away = false;
  say(trouble.dataset.back);
  if (behindAddress) location.reload();
}

document.addEventListener("htmx:before:request", (event) => {
  const { ctx } = event.detail;
  if (isPoll(ctx) && (document.hidden || away)) return event.preventDefault();
  // A computer that has gone to sleep refuses nothing: it just never answers.
  const unanswered = () => !ctx.response && !ctx.request.signal.aborted && !away;
  setTimeout(async () => {
    if (unanswered() && !(await serverAnswers()) && unanswered()) waitForServer(ctx);
  }, PATIENCE_MS);
});

document.addEventListener("htmx:before:response", (event) => {
  const { ctx } = event.detail;
  if (NO_SERVER.includes(ctx.response.status)) {
    event.preventDefault();
    waitForServer(ctx);
  } else if (ctx.response.status >= 500) {
    pollFailed = isPoll(ctx);
  } else if (pollFailed || !isPoll(ctx)) {
    // A poll that works says nothing about a move that did not, so it leaves that message up.
    trouble.replaceChildren();
    pollFailed = false;
  }
});

document.addEventListener("htmx:error", (event) => {
  const { ctx } = event.detail;
  if (ctx && !ctx.response) waitForServer(ctx);
});

document.addEventListener("htmx:after:swap", (event) => {
  const { ctx } = event.detail;
  if (ctx.swap === "none") return;
  if (path !== location.pathname && ctx.sourceEvent?.type) scrollTo(0, 0);
  path = location.pathname;
  behindAddress = false;
  rescueFocus();
  if (announcer.textContent !== news()) announcer.textContent = news();
});

// Safari's Back can show a page from memory, whose forms have already been sent.
addEventListener("pageshow", (event) => event.persisted && location.reload());
