// Run by bytecode.py, in a folder that holds Pyodide. For each NAME, it turns the zip NAME.source into NAME.compiled.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const COMPILE = `
import importlib.util, io, marshal, zipfile

# Flag 1 says that the bytecode is not to be checked against a source, so the 8 bytes for that check are unused.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

def compile_zip(data):
    compiled = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data.to_bytes())) as source, zipfile.ZipFile(compiled, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith(".py"):
                # Libraries lose their docstrings and assertions, as with python -OO.
                level = 0 if name.startswith(("tracer/", "lessons/", "_pyodide/", "pyodide/")) else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                name, content = name + "c", HEADER + marshal.dumps(code)
            target.writestr(name, content)
    return compiled.getvalue()

compile_zip
`;

try {
  const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
  const compileZip = (await loadPyodide({ env: { PYTHONHASHSEED: "0" } })).runPython(COMPILE);
  for (const name of process.argv.slice(2)) {
    const source = new Uint8Array(readFileSync(`${name}.source`));
    writeFileSync(`${name}.compiled`, compileZip(source).toJs());
  }
} catch (error) {
  console.error(String(error)); // Node.js would also print the line of Pyodide, which is a megabyte long
  process.exitCode = 1;
}
