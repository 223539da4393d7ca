// Where a tab keeps what its member has typed and not sent. It is emptied, in every tab, when they
// sign out or someone else signs in. A sign-in that only runs out loses nothing.

export const tabStorage = sessionStorage;

const OWNER = "member";
const { member } = document.body.dataset;
const otherTabs = new BroadcastChannel("coverline-console");

if (member) {
  if (tabStorage.getItem(OWNER) !== member) tabStorage.clear();
  tabStorage.setItem(OWNER, member);
  otherTabs.postMessage(member);
}

document.getElementById("sign-out")?.addEventListener("submit", () => {
  tabStorage.clear();
  otherTabs.postMessage(null);
});

otherTabs.addEventListener("message", ({ data: signedIn }) => {
  if (signedIn !== tabStorage.getItem(OWNER)) tabStorage.clear();
  // The page's own controls hold words too.
  if (member && signedIn !== member) location.replace(signedIn ? "/console" : "/console/sign-in");
});
