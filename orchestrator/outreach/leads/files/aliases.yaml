# How people head their columns and fill their cells. Case, spaces and punctuation do not count.
# Columns of opt-outs are recognised by the words in opt_outs.yaml.

# Where a file has several columns for one field, the earlier spelling here is read first.
headings:
  full_name:
    [full name, name, contact name, customer name, client name, lead name, display name, contact,
     customer, lead, person name, 성명, 이름, 성함, 고객명, 고객 이름, 고객 성명, 회원명, 담당자명, 담당자]
  first_name: [first name, given name, forename, first, fname, 명]
  last_name: [last name, family name, surname, last, lname, 성, 성씨]
  email:
    [email, email address, email addr, email id, mail, mail address, primary email, work email,
     business email, contact email, customer email, personal email, email 1, email 1 value,
     person email, person email work, person email home, person email other, 이메일,
     이메일 주소, 메일, 메일 주소, 전자우편, 전자우편 주소, 전자메일, 전자메일 주소, e메일, email 주소,
     고객 이메일]
  phone:
    [mobile, mobile phone, mobile number, mobile no, mobile phone number, cell, cell phone,
     cell number, cell phone number, phone, phone number, phone no, telephone, telephone number,
     tel, tel no, contact number, contact phone, primary phone, work phone, business phone,
     home phone, phone 1, phone 1 value, phone 2 value, phone 3 value,
     person phone mobile, person phone, person phone work,
     person phone home, person phone other, hp, 휴대폰, 휴대폰 번호, 휴대 전화, 휴대 전화 번호, 핸드폰,
     핸드폰 번호, 이동 전화, 연락처, 전화, 전화 번호, 고객 연락처]
  company:
    [company, company name, organization, organisation, organization name, organisation name,
     employer, business name, account name, 회사, 회사명, 회사 이름, 소속, 직장, 직장명, 기업, 기업명,
     업체, 업체명, 상호, 상호명]
  industry: [industry, sector, business type, 업종, 산업, 산업군, 산업 분야, 업계]
  intent_score:
    [intent score, intent, purchase intent, lead score, score, 구매 의향, 구매 의향 점수, 의향 점수,
     관심도, 관심 점수, 관심도 점수, 점수]
  market: [market, market code, country, country code, country region, mailing country,
           billing country, address country, address 1 country, default address country code, 시장, 마켓, 국가, 국가 코드, 나라]
  # Mailchimp's guess at a country. Elsewhere it may be who is copied, so it only ever helps.
  likely_market: [cc]
  # In a download of rejected rows, so that they can be corrected and imported as they are.
  import_note: [import problem, import row, 가져오기 문제, 가져오기 행]
  locale: [locale, language, lang, preferred language, 언어]
  marketing_consent:
    [marketing consent, consent marketing, consent to marketing, marketing opt in, marketing,
     accepts marketing, accepts email marketing, email marketing consent, email consent,
     email opt in, opt in, opted in, subscribed, consent, 마케팅 동의, 마케팅 수신 동의, 마케팅 수신,
     마케팅 활용 동의, 마케팅 정보 수신 동의, 마케팅, 광고 수신 동의, 광고성 정보 수신 동의, 광고 동의,
     이메일 수신 동의, 이메일 수신, 메일 수신 동의, 수신 동의, 동의]
  whatsapp_consent: [whatsapp consent, whatsapp opt in, whatsapp 동의, whatsapp 수신 동의, 왓츠앱 동의, 왓츠앱 수신 동의]
  status:
    [status, email status, subscription status, subscriber status, marketing status, lead status,
     상태, 구독 상태, 수신 상태]

answers:
  "yes":
    [y, "yes", t, "true", "1", "on", o, ○, ◯, ⭕, ✓, ✔, ☑, ✅, agree, agreed, granted, consented, opt in,
     opted in, subscribed, checked, 예, 네, 참, 동의, 동의함, 동의합니다, 수신, 수신 동의, 허용]
  # X is a tick in the US and a cross in Korea. As a consent, what is in doubt is a no.
  "no":
    [n, "no", f, "false", "0", "off", x, ×, ✗, ✘, ☐, ❌, disagree, declined, refused, denied, opt out,
     opted out, unsubscribed, unchecked, withdrawn, withdrew, revoked, rejected, no consent, not given,
     not allowed, do not allow, disallowed, 아니오, 아니요, 거짓, 미동의, 비동의, 부동의, 동의 안 함,
     동의하지 않음, 동의하지 않습니다, 거부, 수신 거부, 미수신, 수신 안 함, 철회, 철회됨, 거절, 불가]

locales:
  en: [en, en us, en gb, eng, english, 영어]
  ko: [ko, ko kr, kr, kor, korean, 한국어, 한글]

blanks: [n/a, "#n/a", na, none, "null", nil, nan, unknown, never subscribed, 없음, 해당 없음, 미입력, 미상, 모름]
