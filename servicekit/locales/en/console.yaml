name: Coverline console
skip: Skip to the content
nothing: There is nothing here yet.
copy: Copy
copied: Copied

sections:
  label: Console
  inbox: Inbox
  approvals: Approvals
  dashboard: Dashboard
  catalog: Catalog
  models: Models
  staff: Staff
  api_keys: API keys
  audit: Audit

account:
  label: Language and account
  open: Your account
  sign_out: Sign out

roles:
  ADMIN: Admin
  MANAGER: Manager
  AGENT: Agent
  VIEWER: Viewer

filters:
  apply: Apply
  any: Any

pager:
  label: Pages
  first: First page
  next: Next page

refusals:
  UNAVAILABLE: A service did not answer. What you typed is still here, so try again in a moment.
  REQUEST_ID_REUSED: This form was already sent once. Check what changed, then send it again if you need to.

trouble:
  inbox: Go to the inbox
  denied:
    title: Your role does not allow this
    text: Nothing has changed. If you need it for your work, ask an admin.
  forged:
    title: That form has expired
    text: Nothing has changed. Go back, load the page again and have another try.
  not_found:
    title: Page not found
    text: If you typed or pasted the address, check that it is complete.
  too_large:
    title: That is too large to send
    text: Nothing has changed. Go back and send something smaller.
  too_many:
    title: Too many tries for now
    text: Wait a few minutes, then try again.
  refused:
    title: That could not be done
    text: Nothing has changed.
  unavailable:
    title: A service is not answering
    text: Work that was already saved is safe. Try again in a moment.
