// Takes commands in turn. Each is answered by a page that was made in advance, or by Python once it has loaded.
import { clearNotices, draw, tell } from "./drawing.js";
import { Python, withProgress } from "./python.js";
import { homeFiles, keep, keepHomeFiles, recall } from "./storage.js";

/**
 * @typedef {import("./python.js").Command} Command
 * @typedef {import("./python.js").PageState} PageState
 * @typedef {{commands: Command[], upload?: ArrayBuffer}} Order
 * @typedef {Omit<PageState, "view"> & {view: Record<string, number[]>, after: Record<string, string | null>}} FirstStep
 * @typedef {{pages: Record<string, FirstStep>, jumps: Record<string, string>, start: string, pieces: string[]}} FirstSteps
 */

/**
 * @type {{layouts: Record<string, string>, largestFile: number, languageFile: string,
 *   languages: Record<string, string>, ownLanguage: string | null}}
 */
export const settings = JSON.parse(document.documentElement.dataset.settings ?? "");
export const layouts = Object.entries(settings.layouts).map(([name, query]) => ({ name, media: matchMedia(query) }));
const layout = () => layouts.find(({ media }) => media.matches)?.name ?? "";
const addressedLink = () => location.hash.slice(1);

/** The one that was chosen, or else the site's own, or else the browser's. */
function firstLanguage() {
  const tags = [homeFiles()[settings.languageFile], settings.ownLanguage, ...navigator.languages, "en"];
  const patterns = Object.entries(settings.languages);
  const codes = tags.map((tag) => patterns.find(([pattern]) => tag?.toLowerCase().match(`^${pattern}`))?.[1]);
  return codes.find(Boolean);
}

/** @returns {Promise<FirstSteps>} */
async function fetchFirstSteps() {
  const { body } = await fetch(`first-${firstLanguage()?.toLowerCase()}.bin`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

const first = await fetchFirstSteps();
let python = new Python();
let hasPythonFollowed = false; // whether its session stands where the page does
let ticker = 0;
let hasWarnedOfStorage = false;
/** Each gives its order only when its turn comes. @type {(() => Order | null)[]} */
const queue = [];

/** @type {PageState} */
export let state = madeInAdvance(Object.hasOwn(first.pages, addressedLink()) ? addressedLink() : first.start);
export let isUnsaved = false;

/** @param {string} link @returns {PageState} */
function madeInAdvance(link) {
  const page = first.pages[link];
  return { ...page, view: page.view[layout()].map((number) => first.pieces[number]).join("") };
}

/** @param {PageState} next @param {boolean} isFollowing  Whether the browser's history is there already. */
function show(next, isFollowing) {
  const before = state;
  state = next;
  draw(next, next.front !== before.front);
  const address = next.link ? `#${next.link}` : location.pathname + location.search;
  try {
    if (next.place !== before.place && !isFollowing) history.pushState(null, "", address);
    else if (next.link !== addressedLink()) history.replaceState(null, "", address);
  } catch {
    // Safari refuses while a key is held down. The next command puts the address right.
  }
  if (next.tick !== before.tick) {
    clearInterval(ticker);
    if (next.tick) ticker = setInterval(() => isBusy() || send(["advance"]), next.tick * 1000);
  }
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} content */
function download(name, content) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** @param {string} link @returns {Command} */
const following = (link) => ["follow", link, recall("sessionStorage", "kept")];

/** @param {Order} order */
async function askPython({ commands, upload }) {
  const isFollowing = commands.at(-1)?.[0] === "follow";
  const takingBack = ["take_back", recall("sessionStorage", "unfinished") ?? ""];
  const catchingUp = hasPythonFollowed ? [] : [takingBack, ...(isFollowing ? [] : [following(state.link)])];
  const stored = homeFiles();
  const request = { commands: [...catchingUp, ...commands], layout: layout(), language: state.language, stored };
  const reply = await python.ask(request, upload, state.words.working);
  hasPythonFollowed = true;
  isUnsaved = reply.isUnsaved;
  show(reply, isFollowing);
  for (const [text, isWarning] of reply.notices) tell(text, isWarning);
  keep("sessionStorage", "unfinished", reply.unfinished);
  if (reply.kept) keep("sessionStorage", "kept", reply.kept);
  if (reply.download && reply.content) download(reply.download, reply.content);
  if (!keepHomeFiles(reply.stored, stored) && !hasWarnedOfStorage) {
    hasWarnedOfStorage = true;
    tell(state.words.notStored, true);
  }
}

/** Where the commands lead, as far as that is known without Python. @param {Command[]} commands */
function linkAfter(commands) {
  const [name, wanted] = commands[0];
  if (name === "follow") return String(wanted) || first.start;
  if (name === "redraw") return state.link;
  const given = JSON.stringify(commands);
  return first.pages[state.link]?.after[given] ?? first.jumps[given];
}

/** Says whether a page that was made in advance answers it. @param {Command[]} commands */
function answerInAdvance(commands) {
  const link = linkAfter(commands);
  if (!Object.hasOwn(first.pages, link) || first.pages[link].language !== state.language) return false;
  show(madeInAdvance(link), true);
  return true;
}

/** @param {Order} order */
async function carryOut(order) {
  if (order.commands[0][0] !== "redraw") clearNotices();
  if (!python.isReady && answerInAdvance(order.commands)) return;
  try {
    if (!python.isReady && !(await waitForPython())) return;
    await askPython(order);
  } catch (error) {
    console.error(error);
    queue.splice(1);
    tell(python.isReady ? state.words.restarted : state.words.failed, true);
    // The last page stays, and the next command takes a new session there.
    python.stop();
    python = new Python();
    python.started.catch(() => {});
    hasPythonFollowed = false;
    show({ ...state, dialog: "", keys: state.dialog ? first.pages[first.start].keys : state.keys, tick: null }, true);
  }
}

/** Says whether Python is ready, and false if the person has cancelled. */
async function waitForPython() {
  let giveUp = () => {};
  const givenUp = new Promise((resolve) => {
    giveUp = () => resolve(queue.splice(1));
  });
  await withProgress(Promise.race([python.started, givenUp]), state.words.loading, giveUp);
  return python.isReady;
}

export const isBusy = () => queue.length > 0;

/** @param {() => Order | null} order */
export async function inTurn(order) {
  if (queue.push(order) > 1) return;
  document.body.dataset.busy = "";
  for (; queue.length; queue.shift()) {
    const next = queue[0]();
    if (next?.commands.length) await carryOut(next);
  }
  delete document.body.dataset.busy;
}

/** @param {Command[]} commands */
export const send = (...commands) => inTurn(() => ({ commands }));
export const toAddress = () => following(addressedLink());

draw(state, true);
python.started.then(
  () => {
    document.body.dataset.ready = "";
    navigator.serviceWorker?.register("offline.js").catch(() => {}); // without it, the site only needs the network
  },
  () => tell(state.words.failed, true),
);
