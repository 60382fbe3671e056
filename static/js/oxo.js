// A board of small squares asks for a second tap, in case a finger slipped. Keys and squares as big
// as a fingertip cannot slip, so for those the first is sent as if it were the second.
const FINGERTIP_PX = 40;

document.addEventListener("click", (event) => {
  const square = event.target.closest("button.square");
  const aimed = square?.form.elements.aimed;
  const byKey = event.isTrusted && event.detail === 0;
  if (aimed && (byKey || square.offsetWidth >= FINGERTIP_PX)) aimed.value = square.value;
});

// The game tree grows taller than the screen, so follow the level that is being talked about.
const follow = () => document.querySelector(".levels .present")?.scrollIntoView({ block: "nearest" });
document.addEventListener("htmx:after:swap", follow);
follow();
