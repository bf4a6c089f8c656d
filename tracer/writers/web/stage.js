// Puts ready-made panes on the stage, fits them to the room, and makes them work by keyboard.

const TARGETS = "[data-step], [data-row], [data-top]";
const NEEDED = 3; // priorities, as in panes.py
const EVIDENCE = 2;
const CELL = { width: 0.625, height: 1.25 }; // of a diagram, in em
const LEAST_LETTERS = 10; // pixels: a diagram is not made smaller than this

/** Ways to make a table narrower, each with the cells that it acts on. They are added in turn, until the table fits. */
const SQUEEZES = {
  "without-1": '[data-optional="1"]',
  "without-2": '[data-optional="2"]',
  "without-3": '[data-optional="3"]',
  wrapped: ".long, th",
  flowing: "td",
};

/** @type {WeakSet<HTMLElement>} */
const prepared = new WeakSet();

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/** @param {Element} element */
function isShown(element) {
  return element.getClientRects().length > 0;
}

/** @param {Element} box */
function scrolls(box) {
  return box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
}

/** @param {HTMLElement} pane */
function contentOf(pane) {
  return all(pane, ".content")[0];
}

/** @param {HTMLElement} pane */
function focusOf(pane) {
  return all(pane, "[data-focus]").find(isShown);
}

/** A list that is still the same list keeps its place, so it is known by its role and its title.
 * @param {HTMLElement} pane
 */
function nameOf(pane) {
  return `${pane.dataset.role} ${pane.querySelector("h2")?.textContent}`;
}

/**
 * Shows the panes in place of the present ones.
 * @param {HTMLElement} stage
 * @param {string} html
 */
export function showStage(stage, html) {
  prepare(stage);
  const restoreKeyboard = rememberKeyboard(stage);
  const scrolled = new Map(all(stage, '[data-kind="listing"]').map((pane) => [nameOf(pane), contentOf(pane).scrollTop]));
  stage.innerHTML = html;
  addTabs(stage);
  fitStage(stage, scrolled);
  restoreKeyboard();
}

/**
 * Fits the panes again, after their room or their rows have changed.
 * @param {HTMLElement} stage
 * @param {Map<string, number>} [scrolled] how far each list was scrolled
 */
export function fitStage(stage, scrolled) {
  const panes = all(stage, ".pane");
  for (const pane of panes) {
    if (pane.dataset.width) pane.style.setProperty("--width", pane.dataset.width);
    pane.style.removeProperty("--row");
    pane.classList.remove("drawn", "roomy", "snug", "tight");
  }
  openTab(stage, stage.dataset.chosen ?? stage.dataset.evidence);
  for (const pane of panes.filter(isShown)) fitTables(pane);
  for (const pane of panes.filter(isShown)) claimRow(pane);
  // The evidence gives way to the current row, unless the reader has asked for it.
  if (stage.dataset.chosen === undefined && panes.some(cutsItsRow)) openTab(stage, "");
  for (const pane of panes.filter(isShown)) {
    fitDiagram(pane);
    fitLetters(pane);
    contentOf(pane).scrollTop = scrolled?.get(nameOf(pane)) ?? contentOf(pane).scrollTop;
    bringIntoView(pane);
    markHiddenText(pane);
    addTabStop(pane);
  }
}

/**
 * Whether a key belongs to the control in focus, and not to the shortcuts of the page.
 * @param {KeyboardEvent} event
 */
export function keyIsFor({ target, key }) {
  if (!(target instanceof Element)) return false;
  const isUpOrDown = key === "ArrowUp" || key === "ArrowDown";
  if (key === "Tab") return true;
  if (target.matches('input[type="range"]')) return /^(Arrow|Page|Home|End)/.test(key);
  if (target.closest(".pane") && (isUpOrDown || (key === "Enter" && target.matches(TARGETS)))) return true;
  if (target.matches('button, summary, [type="checkbox"], [type="file"]')) return key === " " || key === "Enter";
  if (target.matches("a[href]")) return key === "Enter";
  return target.matches("input, textarea, select") && key !== "Escape";
}

/** @param {HTMLElement} stage */
function prepare(stage) {
  if (prepared.has(stage)) return;
  prepared.add(stage);
  new ResizeObserver(() => fitStage(stage)).observe(stage);
  stage.addEventListener("keydown", moveInPane);
  stage.addEventListener("scroll", () => all(stage, ".pane").forEach(markHiddenText), { capture: true });
}

// Fitting

/** @param {HTMLElement} pane */
function fitTables(pane) {
  for (const table of all(pane, "table")) {
    table.classList.remove(...Object.keys(SQUEEZES));
    const room = /** @type {HTMLElement} */ (table.parentElement);
    for (const [squeeze, cells] of Object.entries(SQUEEZES)) {
      if (room.scrollWidth <= room.clientWidth) break;
      if (table.querySelector(cells)) table.classList.add(squeeze);
    }
  }
}

/** On a phone the panes share the height, and each asks for enough to show its current row.
 * @param {HTMLElement} pane
 */
function claimRow(pane) {
  const [row] = all(pane, "tr[data-focus]");
  if (row) pane.style.setProperty("--row", `${pane.offsetHeight - contentOf(pane).clientHeight + row.offsetHeight + 2}px`);
}

/** @param {HTMLElement} pane */
function cutsItsRow(pane) {
  const [row] = all(pane, "tr[data-focus]");
  return Number(pane.dataset.priority) === NEEDED && row?.offsetHeight > contentOf(pane).clientHeight;
}

/** A list that also comes as a drawing shows that, if it is legible and most of it is in view.
 * @param {HTMLElement} pane
 */
function fitDiagram(pane) {
  const content = contentOf(pane);
  const [diagram] = all(content, ".diagram");
  if (!diagram) return;
  const style = getComputedStyle(content);
  const width = Number(diagram.dataset.columns) * CELL.width;
  const height = Number(diagram.dataset.rows) * CELL.height;
  const across = content.offsetWidth / (width + 2.5);
  const down = content.offsetHeight / (height + 1.5);
  const largest = parseFloat(style.fontSize) * Number(style.getPropertyValue("--zoom"));
  diagram.style.fontSize = `${Math.max(Math.min(across, down, largest), LEAST_LETTERS)}px`;
  diagram.style.width = `${width}em`;
  diagram.style.height = `${height}em`;
  pane.classList.toggle("drawn", across >= LEAST_LETTERS && down >= LEAST_LETTERS * 0.6);
}

/** Letters are larger where all still fits, and a little smaller where a text would have to be scrolled.
 * @param {HTMLElement} pane
 */
function fitLetters(pane) {
  if (pane.matches(".drawn")) return;
  if (scrolls(contentOf(pane))) {
    if (!pane.matches('[data-kind="prose"], [data-role="aside"]')) return;
    pane.classList.add("snug");
    pane.classList.toggle("tight", scrolls(contentOf(pane)));
  } else {
    pane.classList.add("roomy");
    pane.classList.toggle("roomy", !all(pane, ".content, .wide").some(scrolls));
  }
}

/** @param {HTMLElement} pane */
function bringIntoView(pane) {
  const content = contentOf(pane);
  if ("showsEnd" in pane.dataset) content.scrollTop = content.scrollHeight;
  const focus = focusOf(pane);
  if (!focus) return;
  const pinned = all(pane, "[data-pinned]").find(isShown);
  const [room, box] = [content, focus].map((each) => each.getBoundingClientRect());
  const spare = content.clientHeight - box.height;
  // A row that the step also uses stays at the top, if there is room for both.
  const covered = pinned && pinned.offsetHeight <= spare ? pinned.offsetHeight : 0;
  pinned?.classList.toggle("sticky", covered > 0);
  const margin = Math.max(0, Math.min(box.height, (spare - covered) / 2));
  const above = box.top - room.top - covered - margin;
  const below = box.bottom - room.top - content.clientHeight + margin;
  content.scrollTop += Math.min(above, Math.max(below, 0));
  if (focus instanceof SVGElement) content.scrollLeft += (box.left + box.right - room.left - room.right) / 2;
}

/** @param {HTMLElement} pane */
function markHiddenText(pane) {
  const content = contentOf(pane);
  pane.classList.toggle("has-more", content.scrollHeight - content.clientHeight - content.scrollTop > 4);
}

// Tabs

/** On a phone, the panes that a step can do without share one place. It opens on the step's evidence.
 * @param {HTMLElement} stage
 */
function addTabs(stage) {
  const panes = all(stage, ".pane").filter((pane) => Number(pane.dataset.priority) < NEEDED && pane.querySelector("h2"));
  if (!panes.length) return;
  const tabs = document.createElement("div");
  tabs.className = "tabs";
  const evidence = panes.find((pane) => Number(pane.dataset.priority) === EVIDENCE)?.dataset.role ?? "";
  // The reader's choice of a tab lasts until the steps need other evidence.
  if (stage.dataset.evidence !== evidence) delete stage.dataset.chosen;
  stage.dataset.evidence = evidence;
  for (const pane of panes) {
    const tab = tabs.appendChild(document.createElement("button"));
    tab.type = "button";
    tab.dataset.opens = pane.dataset.role;
    for (const { textContent } of all(pane, ".title > *")) {
      tab.append(Object.assign(document.createElement("span"), { textContent }));
    }
    tab.onclick = () => {
      stage.dataset.chosen = pane.dataset.tab === "open" ? "" : pane.dataset.role;
      fitStage(stage);
    };
  }
  stage.prepend(tabs);
}

/**
 * @param {HTMLElement} stage
 * @param {string | undefined} role of the pane to show; the others are closed
 */
function openTab(stage, role) {
  for (const tab of all(stage, "[data-opens]")) {
    const isOpen = tab.dataset.opens === role;
    tab.ariaExpanded = String(isOpen);
    all(stage, `.pane[data-role="${tab.dataset.opens}"]`)[0].dataset.tab = isOpen ? "open" : "closed";
  }
}

// The keyboard

/** @param {Element} pane */
function targetsOf(pane) {
  return all(pane, TARGETS).filter(isShown);
}

/** Tab stops once at a pane's rows, and at a text that must be scrolled.
 * @param {HTMLElement} pane
 */
function addTabStop(pane) {
  const content = contentOf(pane);
  const targets = targetsOf(pane);
  const stop = targets.find((each) => each === document.activeElement) ?? targets.find((each) => "focus" in each.dataset);
  for (const target of targets) {
    target.tabIndex = target === (stop ?? targets[0]) ? 0 : -1;
    if (target.matches("p, g")) target.role = "link";
  }
  content.tabIndex = scrolls(content) && !(targets.length && pane.dataset.kind === "listing") ? 0 : -1;
  content.role = "group";
  content.ariaLabel = pane.querySelector("h2")?.textContent ?? null;
}

/** @param {KeyboardEvent} event */
function moveInPane(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const pane = target.closest(".pane");
  if (!pane || !target.matches(TARGETS)) return;
  if (event.key === "Enter") {
    event.preventDefault();
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    const targets = targetsOf(pane);
    const next = targets[targets.indexOf(target) + (event.key === "ArrowDown" ? 1 : -1)];
    if (!next) return; // the pane scrolls on to its end
    event.preventDefault();
    target.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  }
}

/** Gives a function that puts the keyboard's focus back, on what has taken the place of the element that has it.
 * @param {HTMLElement} stage
 */
function rememberKeyboard(stage) {
  const active = /** @type {HTMLElement | null} */ (document.activeElement);
  if (!active || !stage.contains(active)) return () => {};
  const role = active.closest(".pane")?.getAttribute("data-role");
  const { row, node, opens } = active.dataset;
  const wasInFocus = "focus" in active.dataset;
  return () => {
    const pane = all(stage, `.pane[data-role="${role}"]`).find(isShown);
    const targets = pane && active.matches(TARGETS) ? targetsOf(pane) : [];
    const same = targets.find((each) => (row && each.dataset.row === row) || (node && each.dataset.node === node));
    const stop = targets.find((each) => each.tabIndex === 0);
    const [tab] = all(stage, `[data-opens="${opens}"]`);
    const heir = tab ?? (wasInFocus ? stop : (same ?? stop)) ?? (pane && contentOf(pane));
    if (!heir) return;
    if (stop && targets.includes(heir)) [stop.tabIndex, heir.tabIndex] = [-1, 0];
    heir.focus({ preventScroll: true });
  };
}
