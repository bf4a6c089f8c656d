"use strict";
// The frames come ready-made and escaped. This only decides which one shows.
const { total, steps, phases, frames, pieces } = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const last = frames.length - 1;
let place = 0;
let player = null;

const placeOf = (step) => Math.max(steps.findLastIndex((exported) => exported <= step), 0);

function show(wanted) {
  place = Math.max(0, Math.min(wanted, last));
  const step = steps[place];
  for (const [id, numbers] of Object.entries(frames[place])) {
    byId(id).innerHTML = numbers.map((number) => pieces[number]).join("");
    const row = byId(id).querySelector("[data-focus]");
    const list = row?.closest(".rows");
    if (row) list.scrollTop = row.offsetTop + row.offsetHeight - list.clientHeight * 0.8;
  }
  const chapters = [...byId("chapters").children];
  const chapter = chapters.findLast((button) => button.dataset.step <= step);
  for (const button of chapters) button.ariaCurrent = button === chapter ? "step" : null;
  byId("slider").value = place;
  byId("link").textContent = `step ${step.toLocaleString("en")} of ${total.toLocaleString("en")}`;
  if (location.protocol === "about:") return; // embedded in a notebook, it has no address of its own
  byId("link").href = `#step=${step}`;
  try {
    history.replaceState(null, "", `#step=${step}`);
  } catch {
    // Safari refuses when a key is held down. The link beside the slider is still right.
  }
}

function pause() {
  clearInterval(player);
  player = null;
  byId("play").textContent = "Play";
}

function play() {
  pause();
  if (place === last) show(0);
  byId("play").textContent = "Pause";
  player = setInterval(() => {
    show(place + 1);
    if (place === last) pause();
  }, 1000 / byId("speed").value);
}

function go(wanted) {
  pause();
  show(wanted);
}

const actions = {
  first: () => go(0),
  back: () => go(place - 1),
  next: () => go(place + 1),
  last: () => go(last),
  play: () => (player ? pause() : play()),
};
const keys = {
  ArrowRight: actions.next,
  PageDown: actions.next,
  ArrowLeft: actions.back,
  PageUp: actions.back,
  Home: actions.first,
  End: actions.last,
  " ": actions.play,
  n: () => go(placeOf(phases.find((start) => start > steps[place]) ?? total)),
  p: () => go(placeOf(phases.findLast((start) => start < steps[place]) ?? 1)),
};
const followLink = () => go(placeOf(Number(location.hash.replace(/\D/g, ""))));

for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId("slider").oninput = (event) => go(Number(event.target.value));
byId("speed").onchange = () => player && play();
byId("replay").addEventListener("click", (event) => {
  const target = event.target.closest("[data-step]");
  if (target) go(placeOf(Number(target.dataset.step)));
});
byId("show-solution").onclick = () => byId("solution").classList.toggle("folded") || byId("solution").scrollIntoView();
addEventListener("hashchange", followLink);
addEventListener("keydown", (event) => {
  const isReading = scrollY > byId("replay").offsetHeight / 2 && !byId("solution").classList.contains("folded");
  const isForControl = event.target.matches(event.key === " " ? "select, #show-solution" : "select");
  if (!Object.hasOwn(keys, event.key) || isReading || isForControl) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[event.key]();
});

// Without scripts, the page is the worked solution.
byId("replay").hidden = byId("show-solution").hidden = false;
byId("solution").classList.add("folded");
byId("slider").max = last;
followLink();
