/** Makes an element like a fresh one, keeping its nodes where it can, and with them focus, scroll and open panels.
 * One that is marked as frozen stays as it was.
 * @param {Element} old @param {Element} fresh
 * @param {boolean} isTyping Leaves fields as they are, since more may have been typed in them since. */
export function morph(old, fresh, isTyping = false) {
  if (fresh.hasAttribute("data-frozen")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === null && name !== "open") old.removeAttribute(name);
    if (value !== null && value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  const children = [...fresh.childNodes];
  const wanted = new Set(children.map(idOf));
  for (const child of [...old.children]) if (child.id && !wanted.has(child.id)) child.remove();
  children.forEach((child, index) => {
    const here = old.childNodes[index];
    if (!here || idOf(here) !== idOf(child)) old.insertBefore(child, here ?? null);
    else if (here instanceof HTMLElement && child instanceof HTMLElement && here.tagName === child.tagName) {
      morph(here, child, isTyping);
    } else if (!here.isEqualNode(child)) here.replaceWith(child);
  });
  while (old.childNodes.length > children.length) old.lastChild?.remove();
  if (old instanceof HTMLFormElement && !isTyping) old.reset();
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");
