# Coverline in containers on one machine, with the sandbox for its outside systems. It is for
# trying things out: docs/kubernetes.md has the commands, and docs/guides/deploy.md the way to
# production.
name: coverline

x-container: &container
  image: coverline
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-service: &service
  <<: *container
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    migrate: {condition: service_completed_successfully}

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    # An error's message and statement can quote a customer's data.
    command: [-c, log_min_messages=log, -c, log_min_error_statement=panic]
    environment:
      POSTGRES_USER: coverline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-development}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=coverline]
      interval: 2s
      retries: 30

  migrate:
    <<: *container
    command: [migrate]
    env_file: secrets/migrate.env
    environment:
      COVERLINE_DATABASE_URL: postgresql://coverline@postgres/coverline
      PGPASSWORD: ${POSTGRES_PASSWORD:-development}
      COVERLINE_ADMIN_EMAIL: admin@example.com
    depends_on:
      postgres: {condition: service_healthy}

  gateway:
    <<: *service
    command: [serve, gateway]
    ports: ["127.0.0.1:8080:8080"]
    env_file: secrets/gateway.env
    environment:
      COVERLINE_PORT: "8080"
      COVERLINE_ORCHESTRATOR_ADDRESS: orchestrator:50051
      COVERLINE_IDENTITY_ADDRESS: identity:50051
      COVERLINE_CATALOG_ADDRESS: catalog:50051
      COVERLINE_APPLICATION_ADDRESS: application:50051
      COVERLINE_SANDBOX_URL: http://127.0.0.1:8081

  orchestrator:
    <<: *service
    command: [serve, orchestrator]
    env_file: secrets/orchestrator.env
    environment:
      COVERLINE_PORT: "50051"
      COVERLINE_DATABASE_URL: postgresql://coverline_orchestrator@postgres/coverline
      PGPASSWORD: ${COVERLINE_ORCHESTRATOR_DATABASE_PASSWORD:?Pass --env-file secrets/migrate.env}
      COVERLINE_IDENTITY_ADDRESS: identity:50051
      COVERLINE_CATALOG_ADDRESS: catalog:50051
      COVERLINE_APPLICATION_ADDRESS: application:50051
      COVERLINE_PUBLIC_URL: http://127.0.0.1:8080

  identity:
    <<: *service
    command: [serve, identity]
    env_file: secrets/identity.env
    environment:
      COVERLINE_PORT: "50051"
      COVERLINE_DATABASE_URL: postgresql://coverline_identity@postgres/coverline
      PGPASSWORD: ${COVERLINE_IDENTITY_DATABASE_PASSWORD:?Pass --env-file secrets/migrate.env}
      COVERLINE_PARTNER_URL: http://sandbox:8081/partner
      COVERLINE_PARTNER_TOKEN: sandbox
      COVERLINE_DOCUMENTS_URL: http://sandbox:8081/documents
      COVERLINE_DOCUMENTS_TOKEN: sandbox
      COVERLINE_SMS_URL: http://sandbox:8081/sms
      COVERLINE_SMS_ACCOUNT: sandbox
      COVERLINE_SMS_TOKEN: sandbox
      COVERLINE_SMS_STATUS_URL: http://127.0.0.1:8080/api/webhooks/sms
      COVERLINE_SMS_FROM: "+15005550006"

  catalog:
    <<: *service
    command: [serve, catalog]
    env_file: secrets/catalog.env
    environment:
      COVERLINE_PORT: "50051"
      COVERLINE_DATABASE_URL: postgresql://coverline_catalog@postgres/coverline
      PGPASSWORD: ${COVERLINE_CATALOG_DATABASE_PASSWORD:?Pass --env-file secrets/migrate.env}
      COVERLINE_IDENTITY_ADDRESS: identity:50051

  application:
    <<: *service
    command: [serve, application]
    env_file: secrets/application.env
    environment:
      COVERLINE_PORT: "50051"
      COVERLINE_DATABASE_URL: postgresql://coverline_application@postgres/coverline
      PGPASSWORD: ${COVERLINE_APPLICATION_DATABASE_PASSWORD:?Pass --env-file secrets/migrate.env}
      COVERLINE_IDENTITY_ADDRESS: identity:50051
      COVERLINE_CONTRACT_URL: http://sandbox:8081/contract
      COVERLINE_CONTRACT_TOKEN: sandbox
      COVERLINE_VEHICLE_REGISTRY_URL: http://sandbox:8081/vehicles
      COVERLINE_VEHICLE_REGISTRY_TOKEN: sandbox
      COVERLINE_DRIVING_RECORDS_URL: http://sandbox:8081/driving
      COVERLINE_DRIVING_RECORDS_TOKEN: sandbox
      COVERLINE_SMTP_HOST: sandbox
      COVERLINE_SMTP_PORT: "2525"
      COVERLINE_SMTP_SECURITY: none
      COVERLINE_MAIL_FROM: hello@coverline.example
      COVERLINE_SENDER_POSTAL_ADDRESS: 1 Sandbox Street, Springfield, IL 62701

  sandbox:
    <<: *service
    command: [serve, sandbox]
    ports: ["127.0.0.1:8081:8081"]
    environment:
      COVERLINE_PORT: "8081"
      COVERLINE_SMTP_PORT: "2525"
      # Or after a restart its contract system would not know the sales that the database has.
      COVERLINE_STATE_DIR: /var/lib/sandbox
    volumes: ["sandbox:/var/lib/sandbox"]

volumes:
  postgres:
  sandbox:
