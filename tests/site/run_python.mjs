// Runs a Python script in Pyodide: node run_python.mjs PYODIDE_FOLDER SCRIPT [NAME=FOLDER...]
// Each FOLDER is seen by Python as /NAME.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script, ...mounts] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
  for (const mount of mounts) {
    const [name, ...path] = mount.split("=");
    pyodide.mountNodeFS(`/${name}`, path.join("="));
  }
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
