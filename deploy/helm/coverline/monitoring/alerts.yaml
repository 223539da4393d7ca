# Prometheus alert rules. docs/observability.md says what to do about each.
groups:
  - name: coverline-services
    rules:
      - alert: CoverlineServiceSilent
        expr: >-
          absent(process_uptime_seconds{job=~".*coverline-gateway"})
          or absent(process_uptime_seconds{job=~".*coverline-orchestrator"})
          or absent(process_uptime_seconds{job=~".*coverline-identity"})
          or absent(process_uptime_seconds{job=~".*coverline-catalog"})
          or absent(process_uptime_seconds{job=~".*coverline-application"})
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No replica of one of the five services reports any metrics.

      - alert: CoverlineHttpErrors
        expr: >-
          sum(increase(http_server_request_duration_seconds_count{job=~".*coverline-.+",
            http_response_status_code=~"5.."}[5m]))
          / clamp_min(sum(increase(
            http_server_request_duration_seconds_count{job=~".*coverline-.+"}[5m])), 60)
          > 0.05
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of HTTP requests fail."

      - alert: CoverlineRpcErrors
        expr: >-
          sum by (job, rpc_method) (increase(rpc_client_call_duration_seconds_count{
            job=~".*coverline-.+",
            rpc_response_status_code=~"UNAVAILABLE|DEADLINE_EXCEEDED|INTERNAL|UNKNOWN"}[5m]))
          / clamp_min(sum by (job, rpc_method) (increase(
            rpc_client_call_duration_seconds_count{job=~".*coverline-.+"}[5m])), 30)
          > 0.1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.job }} cannot get answers from {{ $labels.rpc_method }}."

      - alert: CoverlineOutsideSystemFailing
        expr: >-
          sum by (system) (increase(
            coverline_outside_call_duration_seconds_count{outcome="FAILED"}[10m]))
          / clamp_min(sum by (system) (increase(
            coverline_outside_call_duration_seconds_count[10m])), 10)
          > 0.25
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of calls to {{ $labels.system }} fail."

      - alert: CoverlineDatabasePoolFull
        expr: max by (job) (coverline_database_waiting) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Work in {{ $labels.job }} keeps waiting for a database connection."

  - name: coverline-conversations
    rules:
      - alert: CoverlineTurnsFailing
        expr: sum(increase(coverline_turn_duration_seconds_count{outcome="FAILED"}[10m])) > 0
        for: 15m
        labels: {severity: critical}
        annotations:
          summary: Turns keep failing, so some customers are getting no answer.

      - alert: CoverlineTurnsSlow
        expr: >-
          histogram_quantile(0.95, sum by (le) (rate(coverline_turn_duration_seconds_bucket[5m])))
          > 5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "One turn in twenty takes over {{ $value | humanizeDuration }}."

      - alert: CoverlineErrorHandoffs
        expr: sum(increase(coverline_handoffs_total{reason="ERROR"}[15m])) > 3
        labels: {severity: warning}
        annotations:
          summary: Sessions are going to agents because a step failed.

      - alert: CoverlineCustomersWaiting
        expr: max(coverline_queue_longest_wait_seconds) > 900
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A customer has waited {{ $value | humanizeDuration }} for a person."

      - alert: CoverlineAddressCodesCapped
        expr: sum(increase(coverline_codes_total{verdict="ADDRESS_CAP"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: A client address has asked for more codes than it may be texted.

      - alert: CoverlineTenantCodesCapped
        expr: sum(increase(coverline_codes_total{verdict="TENANT_CAP"}[15m])) > 0
        labels: {severity: critical}
        annotations:
          summary: A tenant has met its cap on texted codes, so its customers get none.

      - alert: CoverlineModelFailing
        expr: >-
          sum by (provider, model) (increase(coverline_model_attempts_total{
            outcome!~"ANSWERED|OVER_BUDGET|NO_TRANSFER_BASIS"}[10m]))
          / clamp_min(sum by (provider, model) (increase(coverline_model_attempts_total[10m])), 10)
          > 0.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Most calls to {{ $labels.model }} at {{ $labels.provider }} fail."

      - alert: CoverlineModelCostHigh
        expr: sum(increase(coverline_model_cost_usd_total[1h])) > 20
        labels: {severity: warning}
        annotations:
          summary: "Models cost {{ $value | humanize }} US dollars in the last hour."

  - name: coverline-background
    rules:
      - alert: CoverlineJobsDelayed
        expr: max by (kind) (coverline_job_delay_seconds) > 300
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.kind }} jobs are {{ $value | humanizeDuration }} behind."

      - alert: CoverlineJobsFailing
        expr: >-
          sum by (kind) (increase(coverline_job_duration_seconds_count{outcome="FAILED"}[10m])) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.kind }} jobs keep failing."

      - alert: CoverlineJobsGivenUp
        expr: max by (kind) (coverline_jobs{state="failed"}) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.kind }} jobs that were given up: {{ $value }}."

      - alert: CoverlineOutboxDelayed
        expr: max(coverline_outbox_delay_seconds) > 600
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "A message has been due for {{ $value | humanizeDuration }}."

      - alert: CoverlineDeadLetters
        expr: >-
          max by (channel) (coverline_outbox_dead_letters)
          - max by (channel) (coverline_outbox_dead_letters offset 30m)
          > 0
        labels: {severity: warning}
        annotations:
          summary: "New dead letters by {{ $labels.channel }}: {{ $value }}."
