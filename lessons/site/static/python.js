// The page's side of the worker that runs Python. It shows how far loading and slow work have got.
import { byId, dialogById } from "./drawing.js";

/**
 * @typedef {unknown[]} Command  Its name, and then its arguments.
 * @typedef {{view: string, dialog: string, front: number, place: string, keys: Record<string, [Command, boolean]>,
 *   tick: number | null, link: string, title: string, spoken: string, language: string,
 *   words: Record<string, string>}} PageState
 * @typedef {PageState & {notices: [string, boolean][], stored: Record<string, string>, isUnsaved: boolean, unfinished: string,
 *   kept?: string, download: string | null, content?: Uint8Array<ArrayBuffer>}} Reply
 */

const QUIET_MILLISECONDS = 300; // quicker work shows no dialog
const bar = (/** @type {string} */ id) => /** @type {HTMLProgressElement} */ (byId(id));

export class Python {
  isReady = false;
  #worker = new Worker("worker.js", { type: "module" });
  /** @type {{resolve: (data: any) => void, reject: (error: Error) => void} | null} */
  #waiting = null;
  started = this.#answer().then(() => {
    this.isReady = true;
    bar("loading").hidden = true;
  });

  constructor() {
    this.#worker.onerror = (event) => this.#waiting?.reject(new Error(event.message));
    this.#worker.onmessage = ({ data }) => {
      if ("loading" in data) bar("loading").value = bar("done").value = data.loading;
      else if ("doing" in data) [byId("doing").textContent, bar("done").value] = [data.doing, data.done];
      else if ("failed" in data) this.#waiting?.reject(new Error(data.failed));
      else this.#waiting?.resolve(data);
    };
  }

  /** @returns {Promise<any>} */
  #answer() {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  /**
   * A busy worker reads no messages. So it gets a blob: URL to fetch now and then, and cancelling revokes that URL.
   * Shared memory would be simpler, but needs special headers from the host.
   * @param {object} request @param {ArrayBuffer | undefined} upload @param {string} doing @returns {Promise<Reply>}
   */
  async ask(request, upload, doing) {
    const alive = URL.createObjectURL(new Blob());
    const cancel = () => URL.revokeObjectURL(alive);
    const answer = this.#answer();
    this.#worker.postMessage({ request: JSON.stringify(request), upload, alive }, upload ? [upload] : []);
    const { reply, download } = await withProgress(answer, doing, cancel).finally(cancel);
    return { ...JSON.parse(reply), content: download };
  }

  stop() {
    this.#worker.terminate();
  }
}

/** @template T @param {Promise<T>} work @param {string} doing @param {() => void} cancel @returns {Promise<T>} */
export async function withProgress(work, doing, cancel) {
  const dialog = dialogById("working");
  byId("doing").textContent = doing;
  bar("done").removeAttribute("value");
  byId("cancel").onclick = cancel;
  dialog.oncancel = (event) => {
    event.preventDefault();
    cancel();
  };
  const timer = setTimeout(() => dialog.showModal(), QUIET_MILLISECONDS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    dialog.close();
  }
}
