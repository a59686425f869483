// Ace takes every letter to be equally wide, which puts the cursor in the wrong place in Devanagari and its like.
// It already asks a handler about rows with right-to-left text, so that handler is made to measure these rows too.

import { make } from "./view.js";

const SHAPED = /[\u0900-\u109f\u1780-\u18af\u1900-\u1c7f\ua800-\uabff]/;

export function measureShapedRows(session, editor) {
  const handler = session.$bidiHandler;
  const plain = Object.getPrototypeOf(handler);
  const ruler = make("span", { style: "position: absolute; visibility: hidden; white-space: pre" });
  const indent = () => handler.wrapIndent * editor.renderer.characterWidth;

  // The distance of each column from the start of the row.
  function edges() {
    if (ruler.textContent !== handler.line) {
      editor.container.append(ruler);
      ruler.textContent = handler.line;
      const range = new Range();
      range.selectNodeContents(ruler.firstChild);
      const widthUpTo = (_, column) => (range.setEnd(ruler.firstChild, column), range.getBoundingClientRect().width);
      ruler.edges = Array.from({ length: handler.line.length }, widthUpTo);
    }
    return ruler.edges;
  }

  const left = (column) => indent() + (edges()[Math.max(0, column - handler.wrapIndent)] ?? edges().at(-1));
  const measured = {
    getPosLeft: left,
    getSelections: (from, to) => [{ left: left(Math.min(from, to)), width: Math.abs(left(to) - left(from)) }],
    offsetToCol(offset) {
      const distances = edges().map((edge) => Math.abs(indent() + edge - offset));
      return handler.wrapIndent + distances.lastIndexOf(Math.min(...distances));
    },
  };
  for (const [name, method] of Object.entries(measured)) {
    handler[name] = (...given) => (SHAPED.test(handler.line) ? method : plain[name]).apply(handler, given);
  }
  handler.isBidiRow = (...given) => plain.isBidiRow.apply(handler, given) || (handler.seenBidi && SHAPED.test(handler.line));
  handler.seenBidi ||= SHAPED.test(session.getValue());
  session.on("change", (change) => (handler.seenBidi ||= change.lines.some((line) => SHAPED.test(line))));
}
