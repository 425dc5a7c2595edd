// Shows a page of Print's preview at a size that can be read.

document.addEventListener("click", (event) => {
  const page = /** @type {Element} */ (event.target).closest("[data-enlarge]")?.querySelector("svg");
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#enlarged"));
  if (!page) return;
  dialog.querySelector("div")?.replaceChildren(page.cloneNode(true));
  dialog.showModal();
});
