// Finds entries by the names that the reader types. The entries and the words come ready-made.

/** @typedef {[name: string, details: string, step: number | null]} Entry */
/** @typedef {{title: string, note: string, entries: Entry[]}} Section */
/** @typedef {{sections: Section[], hasLetters: boolean, words: Record<string, string>}} Index */

const AT_ONCE = 50; // entries of a section
const ARROW = /→|⇒|[-=]+>/;
const SEPARATORS = /[\s,;{}、]+/;

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase();

/**
 * The entries that have every typed word, each on its own side of an arrow. The shortest, and so the closest, is first.
 * @param {Entry[]} entries
 * @param {string} query
 * @param {boolean} hasLetters whether each letter is a name
 */
function matching(entries, query, hasLetters) {
  if (!query.trim()) return entries;
  const sides = folded(query).split(ARROW);
  const wanted = sides.map((side) => side.split(SEPARATORS).flatMap((word) => (hasLetters ? [...word] : [word])));
  /** @param {Entry} entry */
  const matches = ([name]) => {
    const parts = sides.length > 1 ? folded(name).split(ARROW) : [folded(name)];
    return parts.length === sides.length && wanted.every((side, at) => side.every((word) => parts[at].includes(word)));
  };
  return entries.filter(matches).sort(([one], [other]) => one.length - other.length);
}

/**
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * Gives the function that opens the dialog.
 * @param {Index} index
 * @param {Set<number>} linked the steps that an entry may lead to
 * @param {(step: number) => void} goTo
 * @param {(message: string, numbers: Record<string, number>) => string} fill
 */
export function startLookUp({ sections, hasLetters, words }, linked, goTo, fill) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("index"));
  const query = /** @type {HTMLInputElement} */ (document.getElementById("query"));

  /** @param {Entry} entry */
  function entryRow([name, details, step]) {
    const leadsOn = step !== null && linked.has(step);
    const row = element(leadsOn ? "a" : "div", "");
    row.className = "entry";
    row.append(element("span", name), element("span", details));
    if (!leadsOn) return row;
    row.setAttribute("href", `#step=${step}`);
    row.onclick = (event) => {
      event.preventDefault(); // in a notebook, the link would leave the page
      dialog.close();
      goTo(step);
    };
    return row;
  }

  /** The first entries, and a button for the rest.
   * @param {Entry[]} entries
   * @returns {HTMLElement[]}
   */
  function entryRows(entries) {
    const [rows, rest] = [entries.slice(0, AT_ONCE).map(entryRow), entries.slice(AT_ONCE)];
    if (!rest.length) return rows;
    const more = element("button", fill(words.more, { count: rest.length }));
    more.onclick = () => {
      const next = entryRows(rest);
      more.replaceWith(...next);
      next[0].tabIndex = 0;
      next[0].focus();
    };
    return [...rows, more];
  }

  function search() {
    const found = sections.map(({ entries }) => matching(entries, query.value, hasLetters));
    const parts = sections.flatMap(({ title, note }, at) => [
      element("h3", title),
      ...(note ? [Object.assign(element("p", note), { className: "warn" })] : []),
      ...(found[at].length ? entryRows(found[at]) : [element("p", words.none)]),
    ]);
    document.getElementById("found")?.replaceChildren(...parts);
    document.getElementById("matches")?.replaceChildren(fill(words.matches, { count: found.flat().length }));
  }

  query.oninput = search;
  query.onkeydown = (event) => {
    if (event.key === "Escape") dialog.close(); // a search field would only empty itself
  };
  return () => {
    search();
    dialog.showModal();
    query.focus();
    query.select();
  };
}
