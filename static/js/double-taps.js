// A double tap does what one tap does, whatever has come under the finger since the first.
// This script is not deferred: the second tap can land on a page that is still loading.
{
  const DOUBLE_TAP_MS = 350;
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

  const repeatsLast = ({ at, x, y }) => {
    if (!last || Math.abs(at - last.at) > DOUBLE_TAP_MS) return false;
    const { left, right, top, bottom } = last.box;
    return Math.hypot(x - last.x, y - last.y) <= WOBBLE_PX || (left < x && x < right && top < y && y < bottom);
  };

  const notePress = (event) => {
    // When the finger fell, which on a busy old tablet is well before we hear of it.
    const at = Date.now() - (performance.now() - event.timeStamp);
    press = { at, x: event.clientX, y: event.clientY };
    press.isRepeat = repeatsLast(press);
  };

  const judgeClick = (event) => {
    const tap = event.detail ? press : null;
    press = null;
    if (tap?.isRepeat) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (tap) {
      const control = event.target.closest(CONTROLS);
      if (control) remember({ ...tap, box: control.getBoundingClientRect().toJSON() });
    }
  };

  recall();
  addEventListener("pointerdown", notePress, true);
  // This keeps the focus where it was, and a list or the phone's keyboard from opening.
  addEventListener("mousedown", (event) => press?.isRepeat && event.preventDefault(), true);
  addEventListener("click", judgeClick, true);
}
