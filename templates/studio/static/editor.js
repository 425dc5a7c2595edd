// Check's marks and line numbers lie on a copy of the text, which must not wait for Python.

/** A line that has changed loses its mark. @param {HTMLTextAreaElement} editor */
export function mirror(editor) {
  const copy = /** @type {Element} */ (editor.previousElementSibling);
  const spans = [...copy.children];
  const lines = editor.value.split("\n");
  lines.forEach((line, index) => {
    const span = spans[index] ?? copy.appendChild(document.createElement("span"));
    if (span.textContent !== `${line}\n`) span.textContent = `${line}\n`;
  });
  for (const span of spans.slice(lines.length)) span.remove();
}
