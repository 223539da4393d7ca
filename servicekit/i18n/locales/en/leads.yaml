title: Leads
count:
  one: 1 lead
  other: "{count:,} leads, highest score first"
none: No leads yet. Add one, import a file, or wait for a customer who agreed to marketing to leave a quote.
no_match: No lead matches these filters.
truncated: Many people match, and only the newest were searched. Type more to find the others.
search: Name, email or phone
source: Source
added: Added
details: Details
timeline: Timeline
session: Open the session

fields:
  full_name: Name
  email: Email address
  phone: Phone number
  company: Company
  industry: Industry
  intent_score: Intent score
  market: Market
  locale: Language
  first_name: First name
  last_name: Last name
  whatsapp_consent: WhatsApp consent

sessions:
  title: Conversations with this email address
  bought: Bought cover
  refusal: A marketing box that was left unticked in one of these is a no, and a file's yes does not overrule it.

followed_up:
  title: Followed up
  "no": Not yet
  "yes": Already

batch:
  select: Select {name}
  selected: Follow up those selected
  all: Follow up all that match
  all_counted: Follow up all {number:,}
  none_selected: Select the leads to follow up first.
  none_started: No follow-up was started
  started:
    one: 1 follow-up started
    other: "{count:,} follow-ups started"
  next: Their drafts are being written. Nothing is sent until a manager approves it.
  more: More leads match than can be started at once. Filter the list by Agreed and Not yet followed up, and press the button again.
  skipped: Skipped
  first_named: The first {number} are listed.
  reasons:
    NOT_FOUND: No longer a lead
    OPTED_OUT: Opted out
    NO_CONSENT: No consent to marketing
    HAS_RUN: Already followed up

drafts:
  title: Drafts to approve
  link: Review drafts
  count:
    one: 1 draft is waiting. Its {{link}} becomes the person's own link, and an unsubscribe footer is added.
    other: "{count:,} drafts are waiting. In each, {{link}} becomes the person's own link, and an unsubscribe footer is added."
  none: No drafts are waiting.
  writing:
    one: 1 more draft is being written.
    other: "{count:,} more drafts are being written."
  look_again: Look again
  open: Edit or reject
  approve_selected: Approve those selected
  approve_all:
    one: Approve the 1 on this page
    other: Approve all {count} on this page
  warned: A draft with a warning is approved only if you select it.
  none_selected: Select the drafts to approve first.
  approved: The drafts are approved, and will be sent.
  some_refused: "Approved: {approved}. Not approved: {refused}, since they had changed, had been decided, or could not be reached. They are linked below."
  refused: Draft {number} that was not approved

correct:
  title: Correct the details
  consent: A consent is for one address. If you change the email address or the phone number, its consent ends unless you tick its box.
  marketing: They agreed to marketing at this email address
  whatsapp: They agreed to WhatsApp at this number
  button: Save
  done: The lead is corrected.

delete:
  title: Delete this lead
  text: This deletes their details, consents, runs and messages, and cannot be undone. A later file can add them again.
  opt_out: Never send them marketing again, even if they are imported
  button: Delete for good

refusals:
  ALREADY_LISTED: Another lead has that email address.
  OPTED_OUT: An address that has opted out cannot be changed.
  LEAD_FROM_SESSION: This lead gave their own details in a session, so they are kept with it.

imports:
  title: Past imports
  none: No file has been imported lately.
  unnamed: A file with no name
  by: By

# The headings of a download of rejected rows. An import must recognise each.
download:
  row: Import row
  problem: Import problem
  full_name: Name
  email: Email
  phone: Phone
  market: Market
  locale: Language
  company: Company
  industry: Industry
  intent_score: Intent score
  marketing_consent: Marketing consent
  whatsapp_consent: WhatsApp consent
  opted_out: Opted out
  phone_opted_out: Do not call

consent:
  title: Consent
  MARKETING: Marketing
  WHATSAPP: WhatsApp
  given: Agreed
  none: No consent
  opted_out: Opted out
  own: Their own answer
  asserted: Recorded by {name}

opt_out:
  title: Record an opt-out
  text: This stops all marketing to their email address and phone, even if they are imported again. It cannot be undone.
  button: Stop all marketing
  done: The opt-out is recorded.

runs:
  title: Runs
  start: Start a follow-up
  open: Open the current run

new:
  title: Add a lead
  intent_hint: How likely they are to buy, from 0 to 100.
  marketing: They agreed to marketing
  whatsapp: They agreed to marketing by WhatsApp too
  consent_hint: This is recorded in your name. Without it, nothing is sent to them.
  button: Add the lead
  added: The lead is added.
  known: This person was already a lead. Anything that was missing is filled in.
  errors:
    blank:
      full_name: Enter a name.
    full_name: Enter a name of up to 100 characters.
    email: Enter an email address, like name@example.com.
    phone: Enter the whole phone number, with its area code.
    company: Enter a company of up to 200 characters.
    industry: Enter an industry of up to 200 characters.
    intent_score: Enter an intent score from 0 to 100.
    market: Select a market.

import:
  title: Import leads
  lead: The file needs a column of names and one of email addresses. It can also have phone, company, industry, intent score, market and marketing consent, in any order, headed in English or Korean. Opt-outs are recorded from any row with an address, so a list of them needs no names.
  file: File
  file_hint: CSV or Excel, up to 200,000 rows and 50 MB. A row for someone who is already a lead corrects their details.
  market_hint: For rows that name none. If you leave it empty, it is the country of their phone number.
  encoding: Encoding
  encoding_hint: Only for a CSV file whose names come out garbled. It is usually found by itself.
  encodings:
    utf-8: UTF-8
    cp949: Korean Windows (CP949)
    cp1252: Western Windows (CP1252)
    utf-16: Unicode text (UTF-16)
  consent: Each yes to marketing is recorded in your name. An empty or missing answer is a no.
  button: Import
  question: "“{column}” may list people who opted out, so nothing was imported. Say what it means with the column option, as HEADING=MEANING: opt_out (any cell but an empty one or a no opts that person out, for good), phone_opt_out (of calls and texts only), consent (a yes agrees to marketing, and a no withdraws) or ignore."
  meaning_needed: Say what it means.
  ask: “{column}” may list people who opted out. Select what it means.
  choose_again: Nothing was imported yet. Choose the file again.
  other_file: This file lacks a column that was asked about. Choose it again to start afresh.
  mapping_lead: Nothing has been imported yet. Some columns of {file} were not recognised. Say what any of them hold, or leave them as they are.
  name_and_email: Select which columns hold the name and the email address.
  sample: "In the first row: {cell}"
  meaning: What does “{column}” mean?
  meaning_hint: An opt-out counts for every cell that is not empty or a no, and cannot be undone.
  meanings:
    opt_out: They opted out of all marketing
    phone_opt_out: They opted out of calls and texts only
    consent: A yes agrees to marketing, and a no withdraws
    ignore: Something else. Do not read it

progress:
  RUNNING:
    title: Importing
    text: It carries on if you leave this page.
  COMPLETED:
    title: Import finished
    text: New leads are scored. Nothing is sent until someone starts a follow-up and it is approved.
  FAILED:
    title: The import stopped
    text: Import the file again to add the rest. Nothing will be added twice.
  rows: "{done:,} of {total:,} rows"
  imported: New leads
  duplicates: Already leads
  rejected_rows: Rejected
  opt_outs: "Opt-outs recorded: {number:,}"
  ignored_columns: "Columns that were not read: {names}"
  ignored_sheets: "Sheets that were read only for opt-outs, being hidden or having no header: {names}"
  rejections: Rejected rows
  warnings: Rows with a warning
  download: Download them, to correct and import
  follow_up: Follow them all up
  see: See the leads
  where: Row
  why: Cause
  row: Row {row}

# Why a whole file is refused.
files:
  EMPTY: Choose a CSV or xlsx file that is not empty.
  NO_HEADER: The file lacks a name column or an email column. A row near its top must head them, as "Name" (이름) and "Email" (이메일).
  ENCODING_WRONG: The file is not {encoding} text. Name its encoding with the encoding option (such as cp949, cp1252 or utf-16), or save it as xlsx or CSV UTF-8.
  ENCODING_UNKNOWN: That encoding is not known. Try utf-8, cp949, cp1252 or utf-16.
  QUOTE_UNCLOSED: Row {row} of the file has a quotation mark that is never closed, or a cell that is far too long.
  TOO_LARGE: The file is larger than 50 MB. Split it up.
  TOO_MANY_ROWS: The file has more than 200,000 rows. Split it up.
  TOO_MANY_LINES: The file has more than 2 million lines, counting empty ones. Delete the empty rows.
  TOO_MANY_CELLS: The file has more than 20 million cells, or 4 million values to read. Delete the empty rows and the columns that are not needed, or split it up.
  TOO_MANY_COLUMNS: The file has more than 1,000 headings, or more than 20 columns for one field. Delete those that are not needed.
  ROW_TOO_WIDE: Row {row} of the file has more than 16,384 cells or a million characters.
  COLUMN_NOT_FOUND: The file has no column “{column}”.
  WORKBOOK_TOO_LARGE: The file unpacks to more than 400 MB or 20 million cells, or has a cell that is far too long. Clear any stray cells far from the list, or save it as CSV.
  WORKBOOK_UNREADABLE: The file is not a workbook that can be read. It may be damaged or have a password. Save it again as xlsx or CSV.

# Why one row is rejected.
causes:
  FULL_NAME_MISSING: The name is missing.
  FULL_NAME_INVALID: The name must be plain text with a letter in it, of at most 100 characters.
  EMAIL_MISSING: The email address is missing.
  EMAIL_INVALID: The email address is not valid. It must be one address, like name@example.com.
  PHONE_INVALID: The phone number is not a whole number with its area code.
  PHONE_ROUNDED: A spreadsheet rounded the phone number and lost digits. Format its column as text, or import the xlsx file.
  MARKET_MISSING: The market is missing, and no phone number shows it. Add a market column, or set the market option.
  MARKET_INVALID: The market must be a country where cover is sold, such as US.
  LOCALE_INVALID: The language must be English (en) or Korean (ko).
  COMPANY_INVALID: The company must be plain text of at most 200 characters.
  INDUSTRY_INVALID: The industry must be plain text of at most 200 characters.
  INTENT_SCORE_INVALID: The intent score must be a whole number from 0 to 100. For 0.8, write 80 or 80%.
  MARKETING_CONSENT_INVALID: The marketing consent must be yes, no or empty. Any earlier yes of theirs is withdrawn.
  WHATSAPP_CONSENT_INVALID: The WhatsApp consent must be yes, no or empty. Any earlier yes of theirs is withdrawn.
  OPTED_OUT_INVALID: The opt-out must be yes, no or empty.
  OPT_OUT_UNADDRESSED: Its opt-out was not recorded, since the row has no usable email address or phone number.
  OTHER_COLUMN_OPT_OUT: They were opted out of all marketing, because a column that is otherwise not read says “Unsubscribed” or the like.
  OTHER_COLUMN_PHONE_OPT_OUT: Their phone numbers were opted out, because a column that is otherwise not read says “Do not call” or the like.
  OTHER_COLUMN_NO: Their consent was withdrawn, because a column that is otherwise not read seems to refuse marketing by email or by phone. It is not an opt-out.
  CONSENT_OVERRULED: Its yes to marketing does not count. They have said no or opted out, as by leaving the box unticked in a conversation, or the lead has another email address.
  ROW_TOO_LONG: The row has more cells than the header. A value with a comma in it may need quotation marks.

unsubscribe:
  button: Unsubscribe
  ask:
    title: Stop marketing messages?
    text: "{sender} will send you no more offers or reminders. Any cover that you have stays as it is."
  done:
    title: You are unsubscribed
    text: "{sender} will send you no more offers or reminders. You can close this page."
  unknown:
    title: This link does not work
    text: It may have been cut short. Open it again from the message, or reply to the message and ask us to stop.
