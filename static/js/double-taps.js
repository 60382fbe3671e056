// A second tap on one spot does what the first did alone, whatever has come under the finger since.
// Only a button that is still there, with its id and its words, can be tapped again quickly.
// A square cannot, unless it has data-tap-again.
// This script is not deferred: the second tap can land on a page that is still loading.
{
  const QUICK_MS = 350;
  const SLOW_MS = 1000;
  const WOBBLE_PX = 20; // Less than the smallest square, so a quick tap on its neighbour counts.
  const CONTROLS = "a[href], button, summary, label, [type=checkbox], [type=radio], [type=file]";

  let press = null; // The finger that is down, until its click. Keys make none, so never wait.
  let last = null;

  // Storage carries the tap to the next page. It throws where cookies are blocked.
  const recall = () => {
    try {
      last = JSON.parse(sessionStorage.getItem("last-tap"));
    } catch {}
  };
  const remember = (tap) => {
    last = tap;
    try {
      sessionStorage.setItem("last-tap", JSON.stringify(tap));
    } catch {}
  };

  const nameOf = (control) => control?.id && `${control.id} ${control.textContent.trim()}`;

  const mayRepeat = (control) =>
    control?.closest("[data-grid]") ? control.hasAttribute("data-tap-again") : nameOf(control) && nameOf(control) === last.name;

  const isOnTheSpot = ({ x, y }) => {
    const { left, right, top, bottom } = last.box;
    return Math.hypot(x - last.x, y - last.y) <= WOBBLE_PX || (left < x && x < right && top < y && y < bottom);
  };

  // On a slow link, nobody has seen a control that has only just come.
  const patience = (control) => (mayRepeat(control) ? QUICK_MS : Math.max(SLOW_MS, (last.waited ?? 0) + QUICK_MS));

  const noteAnswer = () => last && remember({ waited: Date.now() - last.sent, ...last });

  const notePress = (event) => {
    // When the finger fell, which on a busy old tablet is well before we hear of it.
    const at = Date.now() - (performance.now() - event.timeStamp);
    press = { at, x: event.clientX, y: event.clientY };
    press.isRepeat = last && isOnTheSpot(press) && Math.abs(at - last.at) <= patience(event.target.closest(CONTROLS));
  };

  const judgeClick = (event) => {
    const tap = event.detail ? press : null;
    press = null;
    if (tap?.isRepeat) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (tap) {
      const control = event.target.closest(CONTROLS);
      if (control) remember({ ...tap, sent: Date.now(), name: nameOf(control), box: control.getBoundingClientRect().toJSON() });
    }
  };

  recall();
  if (last && performance.timeOrigin - last.sent < QUICK_MS) noteAnswer(); // That tap brought this page.
  addEventListener("htmx:after:swap", ({ detail }) => ["click", "submit"].includes(detail.ctx.sourceEvent?.type) && noteAnswer());
  addEventListener("pointerdown", notePress, true);
  // This keeps the focus where it was, and a list or the phone's keyboard from opening.
  addEventListener("mousedown", (event) => press?.isRepeat && event.preventDefault(), true);
  addEventListener("click", judgeClick, true);
}
