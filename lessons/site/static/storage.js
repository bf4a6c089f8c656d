// What the browser keeps: progress and the theme for good, and an opened file's baskets for as long as the tab lives.
const PREFIX = "apriori-tracer:";

/** A browser can refuse storage altogether. @param {"localStorage" | "sessionStorage"} store @param {string} name */
export function recall(store, name) {
  try {
    return window[store].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Says whether it worked. @param {"localStorage" | "sessionStorage"} store @param {string} name @param {string} text */
export function keep(store, name, text) {
  try {
    if (recall(store, name) !== text) window[store].setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** The files of the learner's home folder, by name. @returns {Record<string, string>} */
export function homeFiles() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(`${PREFIX}home/`));
    return Object.fromEntries(names.map((name) => [name.split("/")[1], localStorage[name]]));
  } catch {
    return {};
  }
}

/** Says whether it worked. @param {Record<string, string>} files @param {Record<string, string>} before */
export function keepHomeFiles(files, before) {
  const changed = Object.entries(files).filter(([name, text]) => text !== before[name]);
  return changed.every(([name, text]) => keep("localStorage", `home/${name}`, text));
}
