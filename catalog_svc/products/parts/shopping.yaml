# What every sample product tells a shopper who asks.

answers:
  payment:
    text:
      en: >-
        Nothing is charged here, and I never ask for a card number. Once the insurer has accepted
        your application, it sends you a bill and the ways to pay it. Someone else can be the
        payer: tell me when I ask who is covered.
      ko: >-
        이 대화에서는 결제하지 않으며 카드 번호도 여쭙지 않습니다. 보험회사가 청약을 승낙하면 카드,
        계좌이체 등 결제 방법을 안내해 드립니다. 다른 분이 내셔도 되니, 가입하실 분을 여쭐 때 알려
        주세요.
  documents:
    text:
      en: >-
        Once your application is submitted, you can download a PDF summary with your reference on
        this page. The insurer sends the policy electronically, by email. Ask it for a paper copy,
        a receipt or proof of cover.
      ko: >-
        신청이 끝나면 이 페이지에서 접수번호가 적힌 PDF 요약서를 내려받으실 수 있습니다. 보험증권은
        보험회사가 이메일로 보내 드리며, 영수증이나 가입증명서, 종이 서류는 보험회사에 요청하시면
        됩니다.
  changes:
    phrases: [can-i-change/can-i-update/can-we-change/can-i-add/can-i-edit later/afterwards/after-buying/after-i-buy,
      변경/수정/바꿀/바꿔/바뀌 나중에/가입-후/가입하고]
    text:
      en: >-
        Until you confirm, you can change anything by telling me. After that I can't change the
        application, so ask for a person.
      ko: >-
        최종 확인 전에는 말씀만 하시면 무엇이든 바꾸실 수 있습니다. 신청 후에는 제가 바꿀 수 없으니
        상담원을 요청해 주세요.

glossary:
  deductible:
    phrases: [deductible]
    text:
      en: >-
        A deductible is your share of a claim: the amount you pay out of pocket before the insurer
        pays the rest.
      ko: >-
        자기부담금은 보상받으실 때 본인이 직접 부담하시는 금액이며, 나머지를 보험회사가 냅니다.
  premium:
    phrases: [premium, 보험료, 보험금]
    text:
      en: The premium is the price that you pay for the insurance.
      ko: >-
        보험료는 보험에 가입하며 내시는 돈이고, 보험금은 사고가 났을 때 받으시는 돈입니다.
  limit:
    phrases: [limit, 한도]
    text:
      en: A limit is the most that the insurer pays.
      ko: 한도는 보험회사가 보상하는 최대 금액입니다.
  exclusion:
    phrases: [excluded, exclusions, 면책]
    text:
      en: An exclusion is something that the policy does not pay for.
      ko: 면책은 보험회사가 보상하지 않는 경우를 말합니다.
  insured:
    phrases: [insured-mean, insured-person, payer, policyholder, applicant, 피보험자, 계약자,
      납입자]
    text:
      en: >-
        The insured are the people whom the policy covers. The applicant takes it out, and the
        payer pays the premium. One person can be all three.
      ko: >-
        피보험자는 보장을 받는 분, 계약자는 보험을 계약하는 분, 납입자는 보험료를 내는 분입니다. 모두
        같은 분이어도 됩니다.
  free_look:
    phrases: [free-look, cooling-off, 청약]
    text:
      en: >-
        A free look is a short time after buying in which you can withdraw for a full refund. Not
        every policy has one.
      ko: >-
        청약은 보험 가입을 신청하는 것이고, 청약 철회는 정해진 기간 안에 신청을 거두고 보험료를 전액
        돌려받는 것입니다. 철회할 수 없는 계약도 있습니다.
  pro_rata:
    phrases: [pro-rata, prorated, 일할]
    text:
      en: >-
        Pro rata means in proportion: you get back the share of the premium for the days that you
        have not used.
      ko: 일할 계산은 남은 날수만큼의 보험료를 돌려드리는 방식입니다.
  e_sign:
    phrases: [e-sign, electronic signature/record/delivery, sign electronically, 전자서명, 전자문서]
    text:
      en: Signing electronically means that your confirmation here counts as your signature.
      ko: 전자서명은 이 화면에서 하시는 확인이 서명을 대신한다는 뜻입니다.
  disclosure_duty:
    phrases: [duty disclose, 고지의무, 알릴-의무]
    text:
      en: >-
        The duty to disclose means answering the application's questions truthfully. If you do
        not, a claim can be refused.
      ko: >-
        고지의무(계약 전 알릴 의무)는 청약 질문에 사실대로 답하셔야 한다는 뜻입니다. 사실과 다르면
        보험금 지급이 제한될 수 있습니다.
  sharing:
    phrases: [insurers-share, 비례보상]
    text:
      en: >-
        When two policies cover one loss, the insurers share it. You are not paid twice.
      ko: >-
        비례 보상은 같은 손해를 보장하는 보험이 여럿일 때 보험회사들이 나누어 보상하는 것으로, 중복해서
        받으실 수는 없습니다.
