// Turns keys, taps and typing into commands. What they mean is Python's to say.
import { inTurn, isBusy, isUnsaved, layouts, send, settings, state, toAddress } from "./commands.js";
import { byId, dialogById, isTouched, tell } from "./drawing.js";
import { keyIsFor } from "./stage.js";
import { keep, recall } from "./storage.js";

/** @typedef {import("./python.js").Command} Command */

const PAUSE_MILLISECONDS = 400;
const root = document.documentElement;
const fileField = /** @type {HTMLInputElement} */ (byId("file"));
const longText = () => /** @type {HTMLTextAreaElement | null} */ (document.querySelector("[data-first]"));

/** @param {EventTarget | null} target @returns {target is HTMLTextAreaElement} */
const isAnswerField = (target) => target instanceof HTMLTextAreaElement && target.matches(".answer *");

/** The key's command on this screen, and whether it works in a field too. @param {string} key */
const meaningOf = (key) => (Object.hasOwn(state.keys, key) ? state.keys[key] : []);

/** The commands that need the browser itself, and must run during the key press or the tap. @type {Record<string, () => void>} */
const ownCommands = {
  pick_file: () => fileField.click(),
  switch_theme() {
    const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = isDark ? "light" : "dark";
    keep("localStorage", "theme", root.dataset.theme);
  },
  async copy_link() {
    const isCopied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    // In its turn, since a command that still waits would take the notice away.
    inTurn(() => {
      tell(isCopied ? state.words.copied : state.words.notCopied, !isCopied);
      return null;
    });
  },
  clear_text() {
    longText()?.focus();
    longText()?.select();
    document.execCommand("delete"); // the only way that can be undone
  },
};

/**
 * Runs the page's own commands now, and returns those for Python. If a long text is open, that is sent before them.
 * @param {Command[]} commands
 */
function forPython(commands) {
  const area = longText();
  const others = commands.filter(([name]) => !Object.hasOwn(ownCommands, String(name)));
  for (const [name] of commands) ownCommands[String(name)]?.();
  return area && others.length ? [...withValue(area.dataset.first, area.value), ...others] : others;
}

/**
 * The commands of an attribute such as data-do, with the value as the last argument of the last one.
 * @param {string | undefined} written @param {unknown} value @returns {Command[]}
 */
function withValue(written, value) {
  const commands = JSON.parse(written ?? "[]");
  commands.at(-1).push(value);
  return commands;
}

/** @param {HTMLFormElement} form */
const typedIn = (form) => Object.fromEntries([...new FormData(form)].map(([name, text]) => [name, String(text).trim() || null]));

/** @param {HTMLElement} control @returns {Command[]} */
function commandsOf(control) {
  const form = /** @type {HTMLFormElement} */ (control.closest("form"));
  switch (control.dataset.with) {
    case "number":
      return withValue(control.dataset.do, /** @type {HTMLInputElement} */ (control).valueAsNumber);
    case "text":
      return withValue(control.dataset.do, new FormData(form).get("text"));
    case "form":
      return withValue(control.dataset.do, typedIn(form));
    default:
      return JSON.parse(control.dataset.do ?? "[]");
  }
}

/** A tap is meant for the activity that was showing, and is dropped if another has come since. @param {Command[]} given */
function tap(given) {
  const front = state.front;
  const commands = forPython(given);
  inTurn(() => (state.front === front ? { commands } : null));
}

/** The command of a click on a row, a figure or a link to a step. @param {MouseEvent} event @param {Element} target @returns {Command | null} */
function choiceIn(event, target) {
  const number = (/** @type {string} */ name) => {
    const written = target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    return written ? Number(written) : null;
  };
  const role = target.closest("[data-role]")?.getAttribute("data-role");
  const figure = target.closest("svg");
  if (number("top") !== null) return ["scroll", role, number("top")];
  if (number("row") !== null) return ["choose_row", role, number("row"), number("step")];
  if (figure) return ["choose_node", number("node"), number("step"), ...cellAt(figure, event)];
  return number("step") ? ["go", number("step")] : null;
}

/** The column and the row of the figure that were clicked. @param {SVGSVGElement} figure @param {MouseEvent} event */
function cellAt(figure, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(figure.getScreenCTM()?.inverse());
  const { width, height } = figure.viewBox.baseVal;
  const columns = (x / width) * Number(figure.dataset.columns);
  const rows = (y / height) * Number(figure.dataset.rows);
  return [Math.floor(columns), Math.floor(rows)];
}

addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const button = /** @type {HTMLElement | null} */ (target.closest("button[data-do]"));
  const choice = button ? null : choiceIn(event, target);
  if (button) tap(commandsOf(button));
  else if (choice && getSelection()?.isCollapsed !== false) tap([choice]);
  // After a tap, Space and Enter belong to the view again.
  if (event.detail && !state.dialog) target.closest("button")?.blur();
});

addEventListener("submit", (event) => {
  event.preventDefault();
  tap(commandsOf(/** @type {HTMLElement} */ (event.target)));
  // On a phone, the keyboard would hide the reply.
  if (isTouched.matches && document.activeElement instanceof HTMLElement) document.activeElement.blur();
});

/** @type {Command[]} */
let latest = [];

/** A slider or a search field changes faster than Python answers, so only its latest value is sent. @param {HTMLInputElement} field */
function sendLatest(field) {
  const front = state.front;
  latest = commandsOf(field);
  inTurn(() => (state.front === front ? { commands: latest.splice(0) } : null));
}

/** A Chinese keyboard sends its ？ to a field as text, and not as a key. @param {HTMLTextAreaElement} field */
function takeTypedKey(field) {
  const [command, worksInField] = meaningOf(field.value.slice(-1));
  if (!command || !worksInField) return;
  field.value = field.value.slice(0, -1);
  tap([command]);
}

let pause = 0;

/** A long text goes to the session after each pause in typing, so that a reload does not lose it. */
function sendAfterPause() {
  clearTimeout(pause);
  pause = setTimeout(() => tap([["redraw"]]), PAUSE_MILLISECONDS); // any command takes the text along
}

addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.do) sendLatest(target);
  else if (isAnswerField(target)) takeTypedKey(target);
  else if (target === longText()) sendAfterPause();
});

addEventListener("change", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (form?.dataset.onChange) tap(withValue(form.dataset.onChange, typedIn(form)));
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
  if (dialogById("working").open) return;
  if (event.key === "Enter" && isAnswerField(event.target)) {
    event.preventDefault(); // the field has several lines only so that a long answer stays in view
    return event.target.form?.requestSubmit();
  }
  const isForControl = keyIsFor(event);
  const commandNow = () => {
    const [command, worksInField] = meaningOf(event.key);
    return command && (worksInField || !isForControl) ? command : null;
  };
  if (commandNow()) event.preventDefault();
  if ((event.repeat && isBusy()) || (!commandNow() && (isForControl || !isBusy()))) return;
  // What a key means can depend on the keys before it, so that is looked up when its turn comes.
  inTurn(() => {
    const command = commandNow();
    return command && { commands: forPython([command]) };
  });
});

// A phone's Back gesture arrives here.
dialogById("dialog").addEventListener("cancel", (event) => {
  event.preventDefault();
  tap([["back"]]);
});

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  if (file.size > settings.largestFile) return tell(state.words.tooLarge, true);
  try {
    const upload = await file.arrayBuffer();
    inTurn(() => ({ commands: forPython([["take_file", file.name]]), upload }));
  } catch {
    tell(state.words.unreadable, true);
  }
}

fileField.onchange = async () => {
  await openFile(fileField.files?.[0]);
  fileField.value = "";
};
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});

addEventListener("beforeunload", (event) => {
  if (isUnsaved) event.preventDefault();
});
addEventListener("popstate", () => {
  const command = toAddress();
  inTurn(() => ({ commands: forPython([command]) }));
});
for (const { media } of layouts) media.addEventListener("change", () => send(["redraw"]));

const theme = recall("localStorage", "theme");
if (theme) root.dataset.theme = theme;
send(toAddress());
