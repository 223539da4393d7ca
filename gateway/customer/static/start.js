// Enter sends the first sentence, as it does in the conversation.

import { sendOnEnter } from "./composing.js";

let isSent = false; // A Korean keyboard can report one Enter twice, which would start two sessions.

sendOnEnter("#text", (form) => {
  if (!isSent) form.requestSubmit();
  isSent = true;
});

addEventListener("pageshow", () => (isSent = false));
