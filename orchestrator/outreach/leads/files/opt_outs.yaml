# The words by which opt-outs are recognised, in lower case and without punctuation. A space in one
# is optional. Phrases, hints, reversals, denials and statuses are regular expressions.

# These say that someone wants no more marketing.
phrases:
  - un subscri(bers?|be[ds]?|ptions?|bing)|unsub(?!mit|s[it])(bed|s)?
  - opt(ed|ing|s)? outs?
  - (do not|don t|not to|never)( be)? (contact|(bulk )?e mail|call|phone|text|sms|message|market|solicit|send)(ed)?
  - suppress(ed|ions?)?|(black|block) list(ed)?|\bdn[ce]\b
  - (consent|permission) (withdrawn|withdrawal|revoked)|(withdrawn|withdrew|revoked) (consent|permission)
  - subscription cancell?ed|cancell?ed subscription|no longer subscribed
  - (수신|구독) (거부|거절|차단|취소|해지|철회|중단|중지)|(?:수신 )?동의 (철회|취소)|옵트 아웃|두 낫 콜
  - (연락|발송|전화|통화|메일|문자|마케팅|광고) (금지|거부|거절)

# These may, so a column that has one is asked about.
hints:
  - \b(do not|don t|not to|never)( be)? (mail|allow|disturb|reach|approach|write|use|follow|bulk|fax|post|want|wish|sell|share)
  - \b(no|not|non|never|cannot|can t)( \w+){0,3} (contact|e mail|mail|call|text|sms|marketing|promo|newsletter|solicit|subscribe|opt)
  - \b(dn[dms]|nocontact|noemail|nomail|oo)\b|uncontactable|unmailable|unemailable|robinson
  - (contact|mail|call|text|sms|market)\w* ((do not|don t|never)$|not (allowed|permitted|wanted|desired|ok))
  - \b(stop|stopped|cease|blocked|banned|spam|complained|objected|objection|refused|refuses|revoked|removed|removal)\b
  - \bwithdr[ae]wn?\b|\bopt(ed)? off|leave( \w+)? alone|\btaken? off|\bunsu[bs]*c|\bun subs
  - (remove|exclu|withdr|declin|cancel|reject|disabl|suspend|paus|forbid|prohibit|restrict).*(list|mail|market|consent|contact|campaign|subscri|newsletter)
  - (list|mail|market|consent|contact|campaign|subscri|newsletter).*(remov|exclu|withdr|declin|cancel|reject|disabl|suspend|paus|forbid|prohibit|restrict|denied|\boff\b)
  - 거부|거절|철회|차단|금지|탈퇴|블랙 리스트|[미비부]동의|[미비]수신|원[치하]지? 않|(하|보내|받)지 [마말않]
  - (수신|구독|연락|발송|메일|문자|마케팅|광고|동의).*(취소|제외|중단|중지|불가|해지|해제|사절|불원|안 함)

# Beside a phrase or a hint, these can turn the meaning round.
reversals:
  - \b(no|not|non|never|re|undo|ok|can|may)\b|=|opt(ed)? in|subscribed|consent|allow|accept
  - 동의|허용|가능|해제|취소|아님|아니|않|안 함|없|\b미

# Right beside a phrase in a cell, these deny it. # stands for the phrase.
denials:
  - "\\b(no|not|non|never|hasn t|didn t) (yet )?#"
  - "# (no|false|안 함|안 됨|아님|없음|해제|취소)\\b"

# Headings of columns that can hold "Unsubscribed" among other things.
statuses:
  - status|subscri|consent|permission|preference|marketing|newsletter|opt in|\b(tags?|labels?)\b
  - 상태|구독|수신|동의|태그

# A heading is plain if, apart from its phrase, it has only words of the next four lists.
phone: [phone, telephone, mobile, call, calls, sms, mms, text, texts, whatsapp, 전화, 통화, 문자, 휴대폰, 핸드폰,
        두낫콜, 왓츠앱]
email: [mail, mails, mailing, mailings, 메일]
details: [date, datetime, time, timestamp, at, "on", since, reason, reasons, source, mode, method, campaign,
          일, 일자, 일시, 날짜, 시각, 시간, 사유, 이유, 경로]
neutral:
  [e, all, any, from, of, to, by, has, have, is, was, the, and, or, global, globally, hs, c, flag, yn, yesno,
   truefalse, status, marketing, information, newsletter, newsletters, promotions, promotional, offers,
   sales, onetoone, communication, communications, messages, list, lists, address, addresses, number,
   numbers, person, contact, contacts, customer, lead, user, member, admin, manually, request, requested,
   me, id, title, other, 여부, 유무, ox, 상태, 마케팅, 광고, 광고성, 정보, 뉴스레터, 전체, 모든, 이, 주소, 번호, 목록,
   명단, 고객, 회원, 요청, 신청, 등록, 처리, 대상, 자, 함, 됨]

# Cells in a column of opt-outs. A date is a yes too, and so is a plain phrase.
opted_out:
  [y, "yes", t, "true", "on", o, ○, ◯, ●, ⭕, ✓, ✔, ☑, ✅, checked, declined, refused, stop, 예, 네, 참, 거부,
   거절, 철회, 차단, 금지, 해지, 미수신, 수신 안 함]
not_opted_out:
  [n, "no", f, "false", "off", ✗, ✘, ☐, ❌, unchecked, never, subscribed, opt in, opted in, active, allow,
   allowed, 아니오, 아니요, 거짓, 수신, 수신 동의, 수신 허용, 허용, 정상, 구독, 구독 중]
# X is a tick in the US and a cross in Korea.
crosses: [x, ×]
