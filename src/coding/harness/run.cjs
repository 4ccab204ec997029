// Runs a beginner's file, and speaks the referee's lines for it. `node -e` is given this text.
// The first line of its input is the file's text, as JSON.

// The function keeps these names apart from the file's own.
(() => {
  const fs = require("fs");
  const { Writable } = require("stream");
  const vm = require("vm");

  const file = process.argv[1];
  /** @type {{say?: string, marks: unknown[][]}} */
  let notes = { marks: [] };

  /** @param {object} answer */
  function reply(answer) {
    fs.writeSync(
      1,
      JSON.stringify(answer, (_, value) => (value instanceof Set ? [...value] : value)) + "\n",
    );
  }

  /** @param {unknown} error */
  function faultOf(error) {
    const trace = error instanceof Error ? (error.stack ?? "") : "";
    return { fault: String(error), line: parseInt(trace.split(file + ":")[1]) || 0 };
  }

  /** It blocks, so that a turn costs no trip through the event loop. */
  function* requests() {
    const buffer = Buffer.alloc(1 << 16);
    let rest = Buffer.alloc(0);
    for (let size; (size = fs.readSync(0, buffer)) > 0;) {
      rest = Buffer.concat([rest, buffer.subarray(0, size)]);
      for (let end; (end = rest.indexOf("\n")) >= 0; rest = rest.subarray(end + 1)) {
        yield JSON.parse(rest.subarray(0, end).toString());
      }
    }
  }

  /**
   * @param {string} name
   * @param {unknown[]} values
   */
  function call(name, values) {
    // A function that is a `const` is no member of globalThis.
    return vm.runInThisContext(name)(...values) ?? null;
  }

  // What the file prints must not mix with the answers, nor wait behind a loop that never ends.
  const printing = new Writable({
    write(text, _, done) {
      fs.writeSync(2, text);
      done();
    },
  });
  Object.defineProperty(process, "stdout", { value: printing });
  Object.assign(globalThis, {
    console: new console.Console(printing),
    require: require("module").createRequire(file),
    say: (/** @type {unknown[]} */ ...words) => (notes.say = words.join(" ")),
    mark: (/** @type {unknown} */ x, /** @type {unknown} */ y) => notes.marks.push([x, y]),
  });

  const lines = requests();
  try {
    vm.runInThisContext(lines.next().value, { filename: file });
  } catch (error) {
    reply({ ...faultOf(error), fatal: true });
    process.exit();
  }
  for (const request of lines) {
    notes = { marks: [] };
    try {
      if (request.call) {
        reply({ result: call(request.call, request.arguments) });
      } else if (request.view) {
        const move = call("play", [request.view]);
        reply({ move: move === null ? "" : String(move), ...notes });
      }
    } catch (error) {
      reply(faultOf(error));
    }
  }
})();
