// Around each htmx swap: keep focus, announce the result, and say when the server is away.

const trouble = document.getElementById("trouble");
const announcer = document.getElementById("announcer");
const RETRY_MS = 2000;

let path = location.pathname;
let away = false;
let pollFailed = false;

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

async function waitForServer() {
  away = true;
  say("Parlour cannot be reached. Is its computer on? Still trying…");
  while (!(await fetch("/healthz").then((response) => response.ok, () => false))) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  away = false;
  say("Parlour is back. Carry on!");
}

document.addEventListener("htmx:before:request", (event) => {
  if (isPoll(event.detail.ctx) && (document.hidden || away)) event.preventDefault();
});

document.addEventListener("htmx:before:response", (event) => {
  const { ctx } = event.detail;
  if ([502, 504].includes(ctx.response.status)) {
    // A proxy answered for a server that is not there.
    event.preventDefault();
    if (!away) waitForServer();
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
  if (ctx && !ctx.response && !away) waitForServer();
});

document.addEventListener("htmx:after:swap", (event) => {
  const { ctx } = event.detail;
  if (ctx.swap === "none") return;
  if (path !== location.pathname && ctx.sourceEvent?.type) scrollTo(0, 0);
  path = location.pathname;
  rescueFocus();
  if (announcer.textContent !== news()) announcer.textContent = news();
});
