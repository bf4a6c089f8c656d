// Puts the HTML that Python made into the page. Elements are changed in place, so that focus and typing stay.
import { showStage } from "./stage.js";

const NOTICE_SECONDS = 6;
const WARNING_SECONDS = 20;
export const isTouched = matchMedia("(pointer: coarse)");

/** What each stage shows now. @type {WeakMap<Element, string>} */
const staged = new WeakMap();

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const dialogById = (id) => /** @type {HTMLDialogElement} */ (byId(id));

const spoken = byId("spoken");
const notices = byId("notices");

/** @param {Element} shown @param {Element} wanted */
function copyAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/** Its attributes are not copied, since stage.js keeps its own there. @param {HTMLElement} shown @param {Element} wanted */
function updateStage(shown, wanted) {
  shown.classList.add("stage");
  shown.hidden = wanted.hasAttribute("hidden");
  if (staged.get(shown) === wanted.innerHTML) return;
  staged.set(shown, wanted.innerHTML);
  showStage(shown, wanted.innerHTML);
}

/** @param {Element} shown @param {Element} wanted */
function update(shown, wanted) {
  if (wanted.matches(".stage")) return updateStage(/** @type {HTMLElement} */ (shown), wanted);
  const hasNewText = shown.getAttribute("data-serial") !== wanted.getAttribute("data-serial");
  copyAttributes(shown, wanted);
  updateChildren(shown, wanted);
  if (hasNewText && "value" in shown) shown.value = wanted.getAttribute("data-text") ?? "";
}

/** @param {Node} one @param {Node} other */
function isSameKind(one, other) {
  const isStage = (/** @type {Node} */ node) => node instanceof Element && node.matches(".stage");
  return one.nodeName === other.nodeName && isStage(one) === isStage(other);
}

/** @param {Element} shown @param {Element | DocumentFragment} wanted */
function updateChildren(shown, wanted) {
  while (shown.childNodes.length > wanted.childNodes.length) shown.lastChild?.remove();
  const changes = [...wanted.childNodes].map((child, place) => {
    let old = shown.childNodes[place];
    if (!old || !isSameKind(old, child)) {
      const fresh = child instanceof Element ? document.createElement(child.localName) : new Text();
      if (old) old.replaceWith(fresh);
      else shown.append(fresh);
      old = fresh;
    }
    return { old, child };
  });
  // A stage comes last, since it needs its final size to keep a row in view.
  const holdsStage = (/** @type {Node} */ node) => node instanceof Element && node.matches(".stage, :has(.stage)");
  for (const { old, child } of changes.sort((a, b) => Number(holdsStage(a.child)) - Number(holdsStage(b.child)))) {
    if (old instanceof Element && child instanceof Element) update(old, child);
    else if (old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  }
}

/** @param {Element} holder @param {string} html */
function show(holder, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  updateChildren(holder, template.content);
}

/** What had asked for the focus last time. */
let lastInvited = "";

/** Moves the focus only when another control than last time asks for it. @param {Element} holder @param {number} front */
function invite(holder, front) {
  const invited = /** @type {HTMLElement | null} */ (holder.querySelector("[data-autofocus]"));
  const now = `${front} ${invited?.localName} ${invited?.dataset.serial}`;
  if (now === lastInvited) return;
  lastInvited = now;
  // On a phone, the keyboard would hide a question before it is read.
  const wouldHide = isTouched.matches && invited?.matches("textarea");
  if (invited && !wouldHide) invited.focus({ preventScroll: true });
  else if (document.activeElement instanceof HTMLElement && holder.id === "view") document.activeElement.blur();
  if (invited instanceof HTMLInputElement && !wouldHide) invited.select();
}

/** @param {import("./python.js").PageState} state @param {boolean} isNewActivity */
export function draw(state, isNewActivity) {
  const dialog = dialogById("dialog");
  show(byId("view"), state.view);
  const holder = byId("dialog-content");
  if (isNewActivity) holder.replaceChildren();
  if (state.dialog && !dialog.open) dialog.showModal();
  if (!state.dialog) dialog.close();
  show(holder, state.dialog);
  invite(state.dialog ? dialog : byId("view"), state.front);
  document.title = state.title;
  document.documentElement.lang = state.language;
  byId("cancel").textContent = state.words.cancel;
  // While a dialog is open, nothing outside it is heard, or seen in front of it.
  const front = state.dialog ? dialog : document.body;
  for (const live of [spoken, notices]) if (live.parentElement !== front) front.append(live);
  if (spoken.textContent !== state.spoken) spoken.textContent = state.spoken;
}

export function clearNotices() {
  notices.replaceChildren();
}

/** The next command takes it away, if it is still there. @param {string} text */
export function tell(text, isWarning = false) {
  const notice = document.createElement("p");
  notice.textContent = text;
  notice.className = isWarning ? "warning" : "";
  notices.append(notice);
  if (dialogById("dialog").open) return; // there it takes room, and the dialog would move when it went
  setTimeout(() => notice.remove(), (isWarning ? WARNING_SECONDS : NOTICE_SECONDS) * 1000);
}
