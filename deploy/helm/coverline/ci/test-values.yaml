# A whole install, with sample addresses. The tests install it as it is.
image:
  repository: registry.example.com/coverline

publicUrl: https://insure.example.com

database:
  host: postgres.example.com
  authorityConfigMap: coverline-database-ca

migrate:
  adminEmail: admin@example.com

services:
  identity:
    env:
      COVERLINE_PARTNER_URL: https://partner.example.com
      COVERLINE_DOCUMENTS_URL: https://documents.example.com
      COVERLINE_SMS_ACCOUNT: AC00000000000000000000000000000000
      COVERLINE_SMS_FROM: "+15005550006"
  application:
    env:
      COVERLINE_CONTRACT_URL: https://contracts.example.com

ingress:
  className: nginx
  tlsSecret: coverline-public-tls
  trustedProxies: [10.244.0.0/16]

networkPolicy:
  ingressController:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: ingress-nginx}
  database:
    - ipBlock: {cidr: 10.20.0.0/24}
