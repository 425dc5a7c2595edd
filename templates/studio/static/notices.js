// What floats above every screen: passing news, and a failure, which stays until it is dealt with.

const toast = /** @type {HTMLElement} */ (document.querySelector("#toast"));
const failure = /** @type {HTMLElement} */ (document.querySelector("#failure"));
const cause = /** @type {HTMLElement} */ (failure.querySelector("p"));
const again = /** @type {HTMLElement} */ (failure.querySelector("button"));

/** @param {string} text */
export function say(text) {
  toast.textContent = text;
  setTimeout(() => toast.textContent === text && toast.replaceChildren(), 3000 + 60 * text.length);
}

/** @param {unknown} error @param {() => void} retry */
export function showFailure(error, retry) {
  toast.replaceChildren();
  cause.textContent = error instanceof Error ? error.message : String(error);
  failure.hidden = false;
  again.onclick = () => {
    clearFailure();
    retry();
  };
}

export function clearFailure() {
  failure.hidden = true;
}
