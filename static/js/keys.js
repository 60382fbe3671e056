// Keys, declared in the markup.
//   data-key="y"    pressing that key clicks the element; several are separated by spaces
//   data-grid="3"   arrow keys move among the buttons inside, three to a row; Tab stops once

const cellsOf = (grid) => [...grid.querySelectorAll("button, a[href]")];

function makeTabStop(grid, stop) {
  for (const cell of cellsOf(grid)) cell.tabIndex = cell === stop ? 0 : -1;
}

function prepareGrids() {
  for (const grid of document.querySelectorAll("[data-grid]")) {
    const cells = cellsOf(grid);
    const focused = cells.find((cell) => cell === document.activeElement);
    makeTabStop(grid, focused ?? grid.querySelector("[data-focus]") ?? cells.find((cell) => !cell.disabled));
  }
}

function moveInGrid(grid, event) {
  const columns = Number(grid.dataset.grid);
  const cells = cellsOf(grid);
  const index = cells.indexOf(event.target);
  const column = index % columns;
  const step = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < columns - 1 ? 1 : 0,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -column,
    End: columns - 1 - column,
  }[event.key];
  if (step === undefined) return false;
  cells[index + step]?.focus();
  return true;
}

function pressShortcut(event) {
  const element = document.querySelector(`[data-key~="${CSS.escape(event.key)}" i]`);
  if (!event.repeat) element?.click();
  return Boolean(element);
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select, textarea")) return;
  const grid = event.target.closest("[data-grid]");
  if ((grid && moveInGrid(grid, event)) || pressShortcut(event)) event.preventDefault();
});

document.addEventListener("focusin", (event) => {
  const grid = event.target.closest("[data-grid]");
  if (grid && grid !== event.target) makeTabStop(grid, event.target);
});

document.addEventListener("htmx:after:swap", prepareGrids);
prepareGrids();
