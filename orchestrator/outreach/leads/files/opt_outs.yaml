# The words by which opt-outs are recognised, in lower case and without punctuation. A space in one
# is optional. The lists with one entry to a line are regular expressions.

# These say that someone wants no more marketing.
phrases:
  - un subscri(bers?|be[ds]?|ptions?|bing)|unsub(?!mit|s[it])(bed|s)?
  - opt(ed|ing|s)? outs?
  # "Never contacted" is no wish.
  - (do not|don t|not to|never)(?P<be> be)? (contact|(bulk )?e mail|call|phone|text|sms|messag|market|solicit|send)(?(be)(ed)?|(?!ed)e?)
  - suppress(ed|ions?)?|(black|block) list(ed)?|\bdn[ce]\b
  - (consent|permission) (withdrawn|withdrawal|revoked)|(withdrawn|withdrew|revoked) (consent|permission)
  - subscription cancell?ed|cancell?ed subscription|no longer subscribed
  - (수신|구독) (거부|거절|차단|취소|해지|철회|중단|중지)|(?:수신 )?동의 (철회|취소)|옵트 아웃|두 낫 콜
  - (연락|발송|전화|통화|메일|문자|마케팅|광고) (금지|거부|거절)

# So do these in a cell. As a heading, each could mean something else.
cell_phrases:
  - (do not|don t) (mail|disturb)\b|no (more|further) (e mails?|contact|marketing)
  - spam (complain(ts?|ed|er)|report(s|ed|er)?)|(mark|report|flagg)ed (as )?spam|스팸 신고
  - (removed?|taken?) (me )?(from|off) (the |your )?(mailing |e mail )?list|수신 (안 함|불가)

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

# Right beside a phrase in a clause, these deny it. # stands for the phrase.
denials:
  - "\\b(no|not|non|never|hasn t|didn t) (yet )?#"
  - "# ((no|false)$|(안 함|안 됨|아님|없음|해제|취소)\\b)"

# In a cell, these are no part of what is refused: how it was said, and the "no" of "No do not call".
asides:
  - (?:(?<=out)|(?<=ed)) (by|via|over|on|during|through)( a| the)? (phone|telephone|call|sms|text)( call| message)?
  - (전화|통화|문자)(로|상|중) (?=수신)|\bno (?=do not|don t)

# With these, a phone is only one of the ways that are refused.
beyond_phone:
  - mail|메일|\b(or|and|nor) (contact|market|solicit)|(contact|market|solicit) (or|and|nor)\b

# Headings of columns that can hold "Unsubscribed" among other things.
statuses:
  - status|subscri|consent|permission|preference|marketing|newsletter|opt in|\b(tags?|labels?)\b
  - 상태|구독|수신|동의|태그

# With only a channel and neutral words, these head a column in which a no withdraws consent.
permissions:
  - consent(s|ed)?|permissions?|opt(ed)? in|subscri(bed|ption)|marketing|gdpr|bulk|(contact|mail|call)able
  - allow(s|ed)?|accepts?|permitted|receives?|\b(ok|okay|can|may)\b|수신|동의|허용|구독|(연락|발송) 가능

# Headings of someone's further addresses, once "email", "phone" and the like are taken out.
further_addresses:
  - (secondary|second|2nd|alt|alternate|alternative|additional|other|backup|home|personal|work|business)
  - address(es)?|numbers?|value|\d|e|보조|추가|기타|개인|회사|주소|번호|이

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
   please, again, anymore, us, me, id, title, other, 여부, 유무, ox, 상태, 마케팅, 광고, 광고성, 정보, 뉴스레터, 전체, 모든, 이, 주소, 번호, 목록,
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
