// Enter sends a message, and Shift+Enter starts a line, whatever input method is in use.

const HANGUL = /[\u1100-\u11ff\u3130-\u318f\uac00-\ud7a3]$/;

/** Calls `send` with the form of a box that matches `selector`. It must empty the box at once. */
export function sendOnEnter(selector, send) {
  let enterWhileComposing = false;
  let pending;

  document.addEventListener("keydown", (event) => {
    if (!event.target.matches(selector)) return;
    const isEnter = (event.key === "Enter" || event.code?.endsWith("Enter")) && !event.shiftKey;
    enterWhileComposing = isEnter && event.isComposing;
    // Safari ends a composition before it reports the key, which it marks with code 229.
    const picksWord = event.keyCode === 229 && !HANGUL.test(event.target.value);
    if (!isEnter || event.isComposing || picksWord) return;
    event.preventDefault();
    clearTimeout(pending);
    send(event.target.form);
  });

  // In Korean, Enter finishes the last syllable and also means "send". Some browsers then report the
  // key again and some do not; whichever comes first sends it. In Japanese and Chinese,
  // Enter only picks a word.
  document.addEventListener("compositionend", ({ target, data }) => {
    if (enterWhileComposing && HANGUL.test(data)) pending = setTimeout(() => send(target.form));
    enterWhileComposing = false;
  });
}
