// The frames and the words come ready-made. This only decides which frame shows.
// A long trace has frames for only some of its steps: frames[place] shows step steps[place].
import { startLookUp } from "./lookup.js";
import { fitStage, keyIsFor, showStage } from "./stage.js";

/** @typedef {[first: number, length: number][]} Runs the numbers of pieces, in runs that count upwards */
/** @typedef {{lists: Runs, board: Runs | null, spoken: string}} Frame */

const BOARD_ROOM = matchMedia("(min-width: 880px) and (min-height: 560px)");

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @type {{
 *   total: number, steps: number[], phases: number[], frames: Frame[], pieces: string[],
 *   speeds: [perSecond: number, label: string][], index: import("./lookup.js").Index, words: Record<string, string>
 * }}
 */
const { total, steps, phases, frames, pieces, speeds, index, words } = JSON.parse(byId("data").textContent ?? "");
const stage = byId("stage");
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const last = frames.length - 1;
const heldSteps = new Set(steps);
let place = 0;
let speed = speeds.findIndex(([perSecond]) => perSecond === 1);
let wantsBoard = true;
/** @type {ReturnType<typeof setInterval> | undefined} */
let player;

/**
 * @param {string} message
 * @param {Record<string, number>} numbers
 */
function fill(message, numbers) {
  return message.replace(/\{(\w+)\}/g, (_, name) => numbers[name].toLocaleString("en"));
}

function draw() {
  const { lists, board } = frames[place];
  const runs = board && wantsBoard && BOARD_ROOM.matches ? board : lists;
  const html = runs.flatMap(([first, length]) => pieces.slice(first, first + length)).join("");
  // A row can be chosen only if its own step is in the page.
  showStage(stage, html.replace(/ data-step="(\d+)"/g, (mark, step) => (heldSteps.has(Number(step)) ? mark : "")));
  byId("switch-board").hidden = !(board && BOARD_ROOM.matches);
  byId("switch-board").textContent = wantsBoard ? words.lists : words.board;
}

/** @param {number} wanted */
function show(wanted) {
  place = Math.max(0, Math.min(wanted, last));
  const step = steps[place];
  byId("redirected").hidden = true;
  draw();
  const chapters = [...byId("chapters").children];
  const chapter = chapters.filter((button) => Number(button.getAttribute("data-step")) <= step).at(-1);
  for (const button of chapters) button.ariaCurrent = button === chapter ? "step" : null;
  const position = fill(words.position, { step, total });
  slider.value = String(place);
  slider.ariaValueText = byId("link").textContent = position;
  const spoken = `${position}\n${frames[place].spoken}`;
  if (byId("spoken").textContent !== spoken) byId("spoken").textContent = spoken;
  if (location.protocol === "about:") return; // embedded in a notebook, it has no address of its own
  byId("link").setAttribute("href", `#step=${step}`);
  try {
    history.replaceState(null, "", `#step=${step}`);
  } catch {
    // Safari refuses when a key is held down. The link beside the slider is still right.
  }
}

function pause() {
  clearInterval(player);
  player = undefined;
  byId("play").textContent = words.play;
}

function play() {
  pause();
  if (place === last) show(0);
  byId("play").textContent = words.pause;
  player = setInterval(() => {
    show(place + 1);
    if (place === last) pause();
  }, 1000 / speeds[speed][0]);
}

/** @param {number} wanted */
function setSpeed(wanted) {
  speed = wanted % speeds.length;
  byId("speed").textContent = speeds[speed][1];
  if (player) play();
}

/** @param {number} wanted */
function go(wanted) {
  pause();
  show(wanted);
}

/**
 * @param {string} message
 * @param {number} wanted
 */
function redirect(message, wanted) {
  byId("redirected").textContent = fill(message, { wanted, total, step: steps[place] });
  byId("redirected").hidden = false;
}

/** Shows the step, or else the nearest one before it, and then says so.
 * @param {number} wanted
 */
function goToStep(wanted) {
  go(steps.filter((step) => step <= wanted).length - 1);
  if (wanted < 1 || wanted > total) redirect(words.outOfRange, wanted);
  else if (wanted !== steps[place]) redirect(words.leftOut, wanted);
}

function followLink() {
  const wanted = new URLSearchParams(location.hash.slice(1)).get("step") ?? "";
  const hasFragment = location.hash !== ""; // read it now, since showing a step replaces it
  byId("replay").hidden = false;
  if (/^-?\d+$/.test(wanted)) return goToStep(Number(wanted));
  go(0);
  if (hasFragment) redirect(words.malformed, 1);
}

/** @param {Element} button it stands just before the rows that it opens */
function openRows(button) {
  const fold = /** @type {HTMLElement} */ (button.closest("tbody"));
  const rows = /** @type {HTMLElement} */ (fold.nextElementSibling);
  const isAbove = rows.nextElementSibling !== null;
  const opened = /** @type {NodeListOf<HTMLElement>} */ (rows.querySelectorAll("[data-row]"));
  if (isAbove) fold.parentElement?.querySelector(".pinned")?.remove(); // it is among the opened rows
  fold.remove();
  rows.hidden = false;
  fitStage(stage);
  opened[isAbove ? opened.length - 1 : 0].focus();
}

/** @param {boolean} isShown */
function showSolution(isShown) {
  pause();
  byId("replay").hidden = isShown;
  byId(isShown ? "reading" : "show-solution").focus({ preventScroll: true });
}

const openLookUp = startLookUp(index, heldSteps, goToStep, fill);

/** @type {Record<string, () => void>} under the ids of their buttons */
const actions = {
  first: () => go(0),
  back: () => go(place - 1),
  next: () => go(place + 1),
  last: () => go(last),
  play: () => (player ? pause() : play()),
  speed: () => setSpeed(speed + 1),
  "switch-board": () => {
    wantsBoard = !wantsBoard;
    draw();
  },
  "look-up": () => {
    pause();
    openLookUp();
  },
  "show-solution": () => showSolution(true),
  "show-replay": () => showSolution(false),
};

/** @type {Map<string, () => void>} */
const keys = new Map([
  ["ArrowRight", actions.next],
  ["PageDown", actions.next],
  ["ArrowLeft", actions.back],
  ["PageUp", actions.back],
  ["Home", actions.first],
  ["End", actions.last],
  [" ", actions.play],
  ["k", actions["switch-board"]],
  ["/", actions["look-up"]],
  ["n", () => goToStep(phases.find((start) => start > steps[place]) ?? total)],
  ["p", () => goToStep(phases.filter((start) => start < steps[place]).at(-1) ?? 1)],
]);

for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
slider.oninput = () => go(Number(slider.value));
BOARD_ROOM.onchange = draw;
document.querySelector("main")?.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const [chosen, more] = [target.closest("#replay [data-step]"), target.closest("[data-top]")];
  if (chosen) goToStep(Number(chosen.getAttribute("data-step")));
  if (more) openRows(more);
  // After a click with a mouse or a finger, Space is to play, and not to press the same button again.
  const active = document.activeElement;
  if (event.detail && active instanceof HTMLButtonElement) active.blur();
});
addEventListener("hashchange", followLink);
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (byId("replay").hidden) {
    if (event.key === "Escape") showSolution(false);
    return;
  }
  const action = keys.get(event.key);
  if (!action || keyIsFor(event)) return;
  event.preventDefault();
  action();
});

// Without scripts, the page is the worked solution.
byId("way-back").hidden = false;
slider.max = String(last);
setSpeed(speed);
followLink();
