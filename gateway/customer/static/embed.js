// Puts a session's conversation where this script's tag is, in a partner's page:
//
//   <script src="https://HOST/embed.js" data-token="TOKEN"></script>
//
// The frame then fires `coverline:price` and `coverline:outcome`, which bubble.

(() => {
  const script = document.currentScript;
  const { origin } = new URL(script.src);
  const { token, title = "Insurance", height = "720px" } = script.dataset;
  if (!token) throw new Error("embed.js needs data-token: the token that POST /api/sessions gave.");

  const frame = document.createElement("iframe");
  frame.src = `${origin}/embed/${encodeURIComponent(token)}`;
  frame.title = title;
  frame.className = "coverline";
  frame.allow = "clipboard-write";
  Object.assign(frame.style, { display: "block", width: "100%", height, border: "0" });

  addEventListener("message", ({ source, origin: from, data }) => {
    if (source !== frame.contentWindow || from !== origin) return;
    frame.dispatchEvent(new CustomEvent(data.type, { detail: data.detail, bubbles: true }));
  });
  script.after(frame);
})();
