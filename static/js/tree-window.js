// <tree-window> pans and zooms the drawing inside it. One finger and the arrow keys scroll it as
// they would any box; this adds dragging, pinching, Ctrl with the wheel, and the data-zoom buttons.

const MOST = 2.5;
const READABLE = 0.62;
const DRAG_PX = 5;

let kept = null; // The zoom that was chosen, which outlasts the opening of a branch.

customElements.define("tree-window", class extends HTMLElement {
  connectedCallback() {
    this.pane = this.querySelector(".pane");
    this.drawing = this.querySelector("svg");
    const chosen = this.querySelector("[aria-current]");
    if (!chosen) kept = null;
    this.resize(kept ?? Math.max(this.fitting(), READABLE));
    this.bringIntoView(chosen ?? this.querySelector("svg a"));

    this.addEventListener("click", (event) => this.press(event), true);
    this.pane.addEventListener("mousedown", (event) => this.drag(event));
    this.pane.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    this.pane.addEventListener("touchstart", (event) => this.pinch(event), { passive: false });
    this.pane.addEventListener("touchmove", (event) => this.pinch(event), { passive: false });
  }

  fitting() {
    const { width, height } = this.drawing.viewBox.baseVal;
    return Math.min((this.pane.clientWidth - 1) / width, (this.pane.clientHeight - 1) / height, 1.3);
  }

  resize(scale) {
    this.scale = Math.min(Math.max(scale, Math.min(this.fitting(), READABLE)), MOST);
    this.drawing.setAttribute("width", this.drawing.viewBox.baseVal.width * this.scale);
  }

  // The spot under (x, y) stays there.
  zoom(factor, x, y) {
    const before = this.drawing.getBoundingClientRect();
    this.resize(this.scale * factor);
    kept = this.scale;
    const after = this.drawing.getBoundingClientRect();
    const grown = after.width / before.width;
    this.pane.scrollBy(after.left + (x - before.left) * grown - x, after.top + (y - before.top) * grown - y);
  }

  bringIntoView(node) {
    // With what grows from it, or with its own fork if it is a leaf.
    const branch = node.closest("[role=listitem]");
    const box = (node.matches(".leaf") ? branch.parentNode : branch).getBoundingClientRect();
    const pane = this.pane.getBoundingClientRect();
    const own = node.getBoundingClientRect();
    const middle = box.width < pane.width ? box : own;
    this.pane.scrollBy(
      middle.left + middle.width / 2 - pane.left - pane.width / 2,
      own.bottom - pane.top - pane.height * (node.matches(".leaf") ? 0.4 : 0.85),
    );
  }

  press(event) {
    const factor = event.target.closest("[data-zoom]")?.dataset.zoom;
    const { left, top, width, height } = this.pane.getBoundingClientRect();
    if (factor) {
      this.zoom(factor === "fit" ? this.fitting() / this.scale : Number(factor), left + width / 2, top + height / 2);
      if (factor === "fit") kept = null;
    } else if (this.dragged && event.detail) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  drag(start) {
    this.dragged = false;
    if (start.button) return;
    start.preventDefault(); // Or a link would be dragged, and words selected.
    this.pane.focus({ preventScroll: true });
    const { scrollLeft, scrollTop } = this.pane;
    const move = ({ clientX, clientY }) => {
      const [x, y] = [clientX - start.clientX, clientY - start.clientY];
      this.dragged ||= Math.hypot(x, y) > DRAG_PX;
      if (this.dragged) this.pane.scrollTo(scrollLeft - x, scrollTop - y);
    };
    addEventListener("mousemove", move);
    addEventListener("mouseup", () => removeEventListener("mousemove", move), { once: true });
  }

  wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return; // A pinch on a touchpad comes with Ctrl.
    event.preventDefault();
    this.zoom(2 ** (-Math.max(-30, Math.min(event.deltaY, 30)) / 100), event.clientX, event.clientY);
  }

  pinch(event) {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    if (event.type === "touchmove") this.zoom(span / (this.span ?? span), (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
    this.span = span;
  }
});
